// Documents are all that a hall stores, as plain JSON: the lines of a backup. Every other item follows from them.

import * as z from "zod/mini";
import type { Contest } from "../../shared/contests/contest.ts";
import { contestSchema } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { entrantSchema } from "../../shared/contests/entrant.ts";
import type { Match } from "../../shared/matches/match.ts";
import { matchSchema } from "../../shared/matches/match.ts";
import type { HistoryRow } from "../../shared/players/history.ts";
import { historyRowSchema } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { playerSchema } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { roomSchema } from "../../shared/rooms/room.ts";
import { contestWrites, entrantWrite } from "../contests/store.ts";
import { FORMATS } from "../formats/index.ts";
import { matchWrites, upgradeMatch } from "../matches/store.ts";
import { historyItems, playerWrites } from "../players/store.ts";
import { codeItem } from "../rooms/codes.ts";
import { roomItem, upgradeRoom } from "../rooms/store.ts";
import type { Item } from "../store/item.ts";
import { Damaged, dataOf, refuseNewer } from "../store/item.ts";
import type { Store, Write } from "../store/store.ts";

export type Document =
  | { kind: "player"; data: Player }
  | { kind: "history"; data: HistoryRow }
  | { kind: "match"; data: Match }
  | { kind: "room"; data: Room }
  | { kind: "contest"; data: Contest }
  | { kind: "entrant"; data: Entrant };

const contestSchemas = FORMATS.map(({ id, storedFields }) =>
  z.strictObject({ ...contestSchema.shape, format: z.literal(id), ...storedFields }),
);

const documentSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("player"), data: playerSchema }),
  z.strictObject({ kind: z.literal("history"), data: historyRowSchema }),
  z.strictObject({ kind: z.literal("match"), data: matchSchema }),
  z.strictObject({ kind: z.literal("room"), data: roomSchema }),
  z.strictObject({
    kind: z.literal("contest"),
    data: z.discriminatedUnion("format", contestSchemas as [(typeof contestSchemas)[number]]),
  }),
  z.strictObject({ kind: z.literal("entrant"), data: entrantSchema }),
]);

const KINDS = ["player", "history", "match", "room", "contest", "entrant"];
/** Items that are temporary, or that only repeat what a document holds. */
const OTHER_ITEMS = [
  "note",
  "push",
  "board",
  "member",
  "name",
  "code",
  "finder",
  "due",
  "contents",
  "done",
  "tally",
  "season",
  "job",
];

function upgraded(document: Document, format: number): Document {
  if (document.kind === "match") return { ...document, data: upgradeMatch(document.data, format) };
  return document.kind === "room" ? { ...document, data: upgradeRoom(document.data) } : document;
}

export const isWellFormed = (document: Document): boolean => documentSchema.safeParse(document).success;

/** Checks the shape of a backup's line, and throws a message that names the field. checks.ts compares documents. */
export function readDocument(json: object, format: number): Document {
  const document = upgraded(json as Document, format);
  const issue = documentSchema.safeParse(document, { error: z.locales.en().localeError }).error?.issues[0];
  if (issue) throw new Error(`${issue.path.length ? `"${issue.path.join(".")}"` : "It"} is wrong: ${issue.message}.`);
  return document;
}

/** The same for two documents that would be stored under the same key. */
export function identityOf({ kind, data }: Document): string {
  if (kind === "entrant") return `entrant ${data.contestId} ${data.id}`;
  return kind === "history" ? `history ${data.playerId} ${data.number}` : `${kind} ${data.id}`;
}

function documentOf(item: Item): Document | undefined {
  refuseNewer(item.format);
  const kind = item.sk.split("#")[0] as string;
  if (KINDS.includes(kind)) return upgraded({ kind, data: dataOf(item) } as Document, item.format);
  if (!OTHER_ITEMS.includes(kind)) throw new Damaged("This is no item of a hall's.");
}

/** Every document, in no order, and not as of one moment. An unreadable item ends it, unless `onUnreadable` is given. */
export async function* readDocuments(store: Store, onUnreadable?: (problem: string) => void): AsyncGenerator<Document> {
  for await (const item of store.scan()) {
    let document: Document | undefined;
    try {
      document = documentOf(item);
    } catch (error) {
      const problem = `The item ${item.pk} ${item.sk} cannot be read. ${(error as Error).message}`;
      if (!onUnreadable) throw new Error(problem);
      onUnreadable(problem);
    }
    if (document) yield document;
  }
}

type Packing = Pick<Store, "mostPlainBytes">;

function writesOf({ kind, data }: Document, store: Packing): Write[] {
  if (kind === "match") return matchWrites(store, { before: null, after: data });
  if (kind === "player") return playerWrites({ before: null, after: data });
  if (kind === "contest") return contestWrites({ before: null, after: data });
  if (kind === "entrant") return [entrantWrite({ before: null, after: data })];
  if (kind === "history") return historyItems(data).map((item) => ({ item }));
  return [{ item: roomItem(data) }, ...(data.code ? [{ item: codeItem(data.code, { room: data.id }) }] : [])];
}

/** The items in which a store keeps a document. */
export const itemsOf = (document: Document, store: Packing = { mostPlainBytes: 0 }): Item[] =>
  writesOf(document, store).map(({ item }) => item);

/** Writes a document's items over whatever is there. */
export async function restoreDocument(store: Store, document: Document): Promise<void> {
  for (const item of itemsOf(document, store)) await store.write([{ item }]);
}
