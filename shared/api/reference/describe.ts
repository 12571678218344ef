// This folder holds the words of the OpenAPI document. They are kept apart from the schemas, so that only the function
// which serves the document carries them.

/** Descriptions by field. A field inside another, or inside a list's entries, is named like "seats.holder". */
export type Descriptions = Record<string, string>;

export interface RouteReference {
  summary: string;
  /** The document adds who may call the route, from the route table. */
  description?: string;
  query?: Descriptions;
  body?: Descriptions;
  reply?: Descriptions;
}

export type ReferenceOf<Routes> = Record<keyof Routes, RouteReference>;

export interface JsonSchema {
  [keyword: string]: unknown;
  properties?: Record<string, JsonSchema>;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
}

/** The fields of an object, also if it is in a list or may be null. */
function fieldsOf(schema?: JsonSchema): Record<string, JsonSchema> {
  return schema ? (schema.properties ?? fieldsOf(schema.items ?? schema.anyOf?.[0])) : {};
}

/** Fields that mean the same in every query, body or reply that has them, unless it describes them itself. */
const USUAL: Descriptions = {
  limit: "The most entries that the page may have.",
  cursor: "The `nextCursor` of the page before. Leave it out for the first page.",
  nextCursor: "Send this as `cursor` to get the next page. It is null on the last page.",
  requestId:
    "A random text that makes the request safe to repeat. With the same one again, nothing is done a second time.",
  wait: "The most seconds to work before answering 202. With 0, a request works for about a second.",
  progress: "How far the job has come. It is there only while the job is unfinished.",
};

/** A long description is indented in the source. This joins those lines, and leaves a Markdown list's as they are. */
export const unwrapped = (text: string): string => text.replace(/\n +/g, " ");

/** Writes the descriptions into the schema. One for a field that does not exist is a fault. */
export function described(schema: JsonSchema, descriptions: Descriptions = {}): JsonSchema {
  const usual = Object.entries(USUAL).filter(([name]) => name in fieldsOf(schema));
  for (const [path, description] of [...usual, ...Object.entries(descriptions)]) {
    const field = path.split(".").reduce<JsonSchema | undefined>((outer, name) => fieldsOf(outer)[name], schema);
    if (!field) throw new Error(`The API's reference describes "${path}", but there is no such field.`);
    field.description = unwrapped(description);
  }
  return schema;
}

export const IN_ROOM = { room: "The room's id. `main` is the main hall." };
