import * as z from "zod/mini";
import { count, gameOrBoard, hex, id, mark, maybeCount, roomId } from "../../shared/core/stored-fields.ts";
import { CANCEL_REASONS, type Match, STATUSES } from "../../shared/matches/match.ts";
import type { Room } from "../../shared/rooms/room.ts";
import type { Document } from "../store/items.ts";
import { upgradeMatch, upgradeRoom } from "../store/upgrade.ts";
import { contest, entrant } from "./contest-documents.ts";

// The shape of a document that comes from outside. Whether documents agree with each other is for checks.ts.

const keyHash = z.string().check(z.length(43));

const audience = z.optional(z.strictObject({ changes: count, sockets: z.record(z.string(), count) }));

const code = z.string().check(z.regex(/^[A-Z\d-]{9,14}$/));

const player = z.strictObject({
  id,
  version: count,
  name: z.string(),
  keyHash,
  registeredAt: count,
  chips: count,
  gamesPlayed: count,
  gamesWon: count,
  records: z.record(gameOrBoard, figuresReply),
  matchId: z.nullable(id),
  leftMatchId: z.nullable(id),
  audience,
  room: z.optional(id),
  startingChips: z.optional(count),
  code: z.optional(code),
  grants: z.optional(count),
  toppedUpAt: z.optional(count),
  lastGiftId: z.optional(z.string()),
  partyId: z.optional(id),
  rolls: z.optional(z.strictObject({ from: count, counts: rollCounts })),
  totals: z.optional(
    z.strictObject({ uncounted: count, games: z.record(gameOrBoard, z.strictObject({ played: count, won: count })) }),
  ),
  removing: mark,
});

const row = { playerId: id, number: count, change: z.int(), chips: count, at: count };

const matchRow = z.strictObject({
  ...row,
  kind: z.optional(z.undefined()),
  matchId: id,
  game: gameOrBoard,
  won: z.boolean(),
  draw: mark,
  contest: z.optional(id),
});

const history = z.discriminatedUnion("kind", [
  matchRow,
  z.strictObject({ ...row, kind: z.enum(["gift", "top-up"]), requestId: z.optional(z.string()) }),
]);

const room = z.strictObject({
  id: roomId,
  version: count,
  title: z.nullable(z.string()),
  open: z.boolean(),
  rules: z.strictObject({
    games: z.nullable(z.array(gameOrBoard)),
    startingChips: count,
    maxBid: maybeCount,
    payout: z.enum(["even", "fair"]),
    topUp: count,
    strictNames: z.boolean(),
    membersOnly: z.boolean(),
  }),
  createdAt: count,
  code: z.nullable(code),
  hostKeyHash: z.nullable(keyHash),
  barred: z.array(id),
  season: z.optional(count),
  screenResets: z.optional(count),
  deleting: mark,
});

const seat = z.strictObject({
  name: z.string(),
  bid: count,
  holder: z.enum(["person", "house"]),
  player: z.nullable(z.strictObject({ id, keyHash })),
  keptFor: z.optional(id),
  away: mark,
  left: mark,
  latest: z.optional(z.strictObject({ version: count, move: z.unknown(), afterSeq: count, untilSeq: count })),
});

const play = z.strictObject({
  state: z.unknown(),
  position: count,
  seq: count,
  log: z.string(),
  controls: z.array(z.strictObject({ house: z.boolean(), left: z.boolean(), misses: count })),
  turn: maybeCount,
  winner: maybeCount,
  winners: z.optional(z.array(count)),
  aided: z.boolean(),
  pause: z.optional(z.union([z.number(), z.literal("bell")])),
  rung: mark,
});

const match = z.strictObject({
  id,
  version: count,
  rules: count,
  game: gameOrBoard,
  options: z.unknown(),
  seed: hex(64),
  status: z.enum(STATUSES),
  cancelReason: z.optional(z.enum(CANCEL_REASONS)),
  public: z.boolean(),
  seatCount: count,
  seats: z.array(seat),
  room: z.optional(id),
  maxBid: z.optional(count),
  payout: z.optional(z.literal("fair")),
  contest: z.optional(id),
  endsAt: z.optional(count),
  party: z.optional(z.strictObject({ round: count, table: count })),
  friendly: mark,
  secondsPerMove: maybeCount,
  openedAt: z.optional(count),
  waitingSince: count,
  forgivenAt: z.optional(count),
  startedAt: maybeCount,
  endedAt: maybeCount,
  play: z.nullable(play),
  turnedAway: z.optional(z.array(id)),
  keptFor: z.optional(z.array(id)),
  rematchOf: z.optional(id),
  rematchId: z.optional(id),
  audience,
});

const documentSchema: z.ZodMiniType<Document> = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("player"), data: player }),
  z.strictObject({ kind: z.literal("history"), data: history }),
  z.strictObject({ kind: z.literal("match"), data: match }),
  z.strictObject({ kind: z.literal("room"), data: room }),
  z.strictObject({ kind: z.literal("contest"), data: contest }),
  z.strictObject({ kind: z.literal("entrant"), data: entrant }),
]);

export function isWellFormed(document: Document): boolean {
  return documentSchema.safeParse(document).success;
}

function upgraded(json: Record<string, unknown>, format: number): Record<string, unknown> {
  if (json.kind === "match") return { ...json, data: upgradeMatch(json.data as Match, format) };
  return json.kind === "room" ? { ...json, data: upgradeRoom(json.data as Room) } : json;
}

/** Throws a plain message that names the field. */
export function readDocument(json: Record<string, unknown>, format: number): Document {
  const document = upgraded(json, format);
  const issue = documentSchema.safeParse(document, { error: z.locales.en().localeError }).error?.issues[0];
  if (issue) throw new Error(`${issue.path.length ? `"${issue.path.join(".")}"` : "It"} is wrong: ${issue.message}.`);
  return document as Document;
}

/** The same for two documents that would be stored in the same place. */
export function identityOf({ kind, data }: Document): string {
  if (kind === "entrant") return `entrant ${data.contestId} ${data.id}`;
  return kind === "history" ? `history ${data.playerId} ${data.number}` : `${kind} ${data.id}`;
}
