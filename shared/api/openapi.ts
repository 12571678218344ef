import * as z from "zod/mini";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Game } from "../engine/game.ts";
import { NO_OPTIONS } from "../matches/opening.ts";
import { boardIdsOf } from "../players/boards.ts";
import { CONTEST_FIELDS, CONTEST_SUMMARY_FIELDS } from "./reference/contests.ts";
import { type Descriptions, described, type JsonSchema, unwrapped } from "./reference/describe.ts";
import { PROBLEM_FIELDS } from "./reference/errors.ts";
import { accessTo, KEYS, REFERENCE, SUCCESSES } from "./reference/index.ts";
import { EVENT_FIELDS, MATCH_FIELDS } from "./reference/matches.ts";
import { HISTORY_FIELDS, ME_FIELDS, PLAYER_FIELDS } from "./reference/players.ts";
import { ROOM_FIELDS } from "./reference/rooms.ts";
import { contestReply, contestSummaryReply } from "./replies/contests.ts";
import { problemReply } from "./replies/fields.ts";
import { eventReply, matchReply } from "./replies/matches.ts";
import { meReply, playerReply, rowReply } from "./replies/players.ts";
import { roomReply } from "./replies/rooms.ts";
import { ROUTE_LIST } from "./routes/index.ts";
import { boardId, gameId } from "./routes/parts.ts";

type Json = Record<string, unknown>;

/** The replies that the document describes once, under a name. */
const NAMED = new Map<unknown, { name: string; fields: Descriptions }>([
  [playerReply, { name: "Player", fields: PLAYER_FIELDS }],
  [meReply, { name: "Me", fields: ME_FIELDS }],
  [rowReply, { name: "HistoryEntry", fields: HISTORY_FIELDS }],
  [matchReply, { name: "Match", fields: MATCH_FIELDS }],
  [eventReply, { name: "Event", fields: EVENT_FIELDS }],
  [roomReply, { name: "Room", fields: ROOM_FIELDS }],
  [contestSummaryReply, { name: "ContestSummary", fields: CONTEST_SUMMARY_FIELDS }],
  [contestReply, { name: "Contest", fields: CONTEST_FIELDS }],
  [problemReply, { name: "Problem", fields: PROBLEM_FIELDS }],
]);

const ref = (name: string): Json => ({ $ref: `#/components/schemas/${name}` });
const content = (schema: Json, type = "application/json"): Json => ({ [type]: { schema } });

/** Converts a schema as if it described input, so that a reply's schema allows the fields that later versions add. */
function jsonSchema(games: Catalogue, schema: z.core.$ZodType, defining?: string): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      // Zod leaves out the default of an input that is read leniently.
      const { def } = zodSchema._zod;
      if (def.type === "default") jsonSchema.default = def.defaultValue;
      if (zodSchema === gameId) jsonSchema.enum = games.offered.map(({ id }) => id);
      if (zodSchema === boardId) jsonSchema.enum = boardIdsOf(games);
      const name = NAMED.get(zodSchema)?.name;
      if (!name || name === defining) return;
      for (const keyword of Object.keys(jsonSchema)) delete jsonSchema[keyword];
      Object.assign(jsonSchema, ref(name));
    },
  });
  return json as JsonSchema;
}

/** Where a game has no schema, or one that JSON Schema cannot express, the document allows anything. */
function schemasOf(games: Catalogue, { schemas = {} }: Game): Record<string, Json> {
  const { options = NO_OPTIONS, move = z.unknown(), view = z.unknown() } = schemas;
  return { options: jsonSchema(games, options), move: jsonSchema(games, move), view: jsonSchema(games, view) };
}

function components(games: Catalogue): Json {
  const schemas: Record<string, Json> = {};
  for (const [schema, { name, fields }] of NAMED)
    schemas[name] = described(jsonSchema(games, schema as z.ZodMiniType, name), fields);
  const perGame = games.known.map((game) => {
    const { id, name } = game;
    for (const [part, schema] of Object.entries(schemasOf(games, game))) schemas[`${id}.${part}`] = schema;
    const properties = {
      game: { const: id },
      options: ref(`${id}.options`),
      legalMoves: { type: "array", items: ref(`${id}.move`) },
      view: { anyOf: [ref(`${id}.view`), { type: "null" }] },
    };
    return { title: name, type: "object", properties };
  });
  schemas.Match = { ...schemas.Match, oneOf: perGame };
  return { schemas, securitySchemes: { key: { type: "http", scheme: "bearer", description: KEYS } } };
}

/** The route table leaves a body's `move` and `options` for the game to read, so their shapes are added here. */
function bodySchema(games: Catalogue, body: z.ZodMiniType): JsonSchema {
  const schema = jsonSchema(games, body);
  const { properties = {} } = schema;
  for (const part of ["move", "options"]) {
    if (part in properties) properties[part] = { anyOf: games.offered.map(({ id }) => ref(`${id}.${part}`)) };
  }
  return schema;
}

function queryParameters(games: Catalogue, query: z.ZodMiniObject, descriptions?: Descriptions): Json[] {
  const { properties = {} } = described(jsonSchema(games, query), descriptions);
  return Object.entries(query.shape).map(([name, field]) => {
    const { description, ...schema } = properties[name] ?? {};
    return { name, in: "query", description, required: !z.safeParse(field, undefined).success, schema };
  });
}

function operation(games: Catalogue, route: (typeof ROUTE_LIST)[number]): Json {
  const { method, path, openTo, needsKey, needsHostKey, query, body, reply, statuses = [200] } = route;
  const words = REFERENCE[route.key];
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = query ? queryParameters(games, query, words.query) : [];
  const requestBody = body && {
    required: !body.safeParse({}).success,
    content: content(described(bodySchema(games, body), words.body)),
  };
  const success = (status: number): Json => ({
    description: SUCCESSES[status],
    ...(status !== 204 && status !== 304 && { content: content(described(jsonSchema(games, reply), words.reply)) }),
  });
  return {
    operationId:
      method.toLowerCase() + path.slice("/api".length).replace(/\W+(\w?)/g, (_, letter) => letter.toUpperCase()),
    summary: words.summary,
    description: unwrapped([...accessTo(route), words.description ?? []].flat().join(" ")),
    // An empty choice says that the key may be left out, as it may where a room is not `membersOnly`.
    security: needsKey || needsHostKey ? [{ key: [] }] : openTo ? [] : [{}, { key: [] }],
    parameters: [...inPath, ...inQuery],
    ...(requestBody && { requestBody }),
    responses: {
      ...Object.fromEntries(statuses.map((status) => [status, success(status)])),
      default: { description: "A refusal.", content: content(ref("Problem"), "application/problem+json") },
    },
  };
}

export function openApiDocument(games: Catalogue): Json & { openapi: string } {
  const paths: Record<string, Json> = {};
  for (const route of ROUTE_LIST)
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation(games, route) };
  return {
    openapi: "3.1.0",
    info: { title: "Dice Hall", version: "1" },
    servers: [{ url: "/" }],
    paths,
    components: components(games),
  };
}
