import * as z from "zod/mini";
import { audienceSchema } from "../core/followers.ts";
import { Refusal } from "../core/refusal.ts";
import {
  code,
  count,
  day,
  gameOrBoard,
  id,
  keyHash,
  optionalCount,
  optionalTrue,
  version,
} from "../core/stored-fields.ts";
import { rollCountsSchema } from "../dice-lab/roll-counts.ts";
import { numberFault, readDigits } from "../engine/input.ts";
import { counted } from "../engine/words.ts";
import { playerIdIn } from "../rooms/room.ts";
import { MAIN_ROOM, placedIn, STARTING_CHIPS } from "../rooms/terms.ts";
import { CHIPS_BOARD, type Entry, figuresSchema } from "./boards.ts";

const totalsSchema = z.strictObject({
  /** The history's rows up to this number are older than the totals, and have yet to be added. */
  uncounted: count,
  games: z.record(gameOrBoard, z.strictObject({ played: count, won: count })),
});

export const playerSchema = z.strictObject({
  id,
  version,
  name: z.string(),
  /** The hash of the name, if that is not `id`: the name was corrected, or its hash was in use when they took it. */
  nameId: z.optional(id),
  /** The hash of their name before its latest correction. It shows that a second request for that is a repeat. */
  formerNameId: z.optional(id),
  keyHash,
  registeredAt: count,
  chips: count,
  gamesPlayed: count,
  gamesWon: count,
  /** How many of those were private matches, which others are not shown. */
  inPrivate: z.optional(z.strictObject({ played: count, won: count })),
  /** Figures on the games' boards and the board of wins, by board id. */
  records: z.record(gameOrBoard, figuresSchema),
  matchId: z.nullable(id),
  /** The last match that they left before its start. It shows that a second request to leave is a repeat. */
  leftMatchId: z.nullable(id),
  audience: z.optional(audienceSchema),
  /** Left out in the main hall. */
  room: z.optional(id),
  /** Left out if it is the usual 100. */
  startingChips: optionalCount,
  /** The code on their sign-in card. It is not hashed, so that the host can print the card again. */
  code: z.optional(code),
  /** How many rows of their history are gifts and top-ups. */
  grants: optionalCount,
  toppedUpAt: optionalCount,
  /** When the day of that top-up ends, if the room had a time zone then. It is stored so that a push need not read the room. */
  topUpDayEndsAt: optionalCount,
  /** Format 2 kept the `requestId` of the latest gift here. Later formats keep it in the gift's row. */
  lastGiftId: z.optional(z.string()),
  /** The contest with rounds that last seated them. While it runs, they can sit nowhere else. */
  partyId: z.optional(id),
  /** The faces that they have rolled, since the history's row `from`. Format 1 counted none. */
  rolls: z.optional(z.strictObject({ from: count, counts: rollCountsSchema })),
  /** Their matches by game. Unlike `records`, it includes friendly matches. */
  totals: z.optional(totalsSchema),
  /** The last two dailies that they opened, newest first: today's, and one to review. */
  dailies: z.optional(z.array(z.strictObject({ day, matchId: id, endsAt: count }))),
  /** See `Streak`. */
  streak: z.optional(z.strictObject({ day, length: count, score: count })),
  /** They are locked out, and their name is being taken out of their matches. */
  removing: optionalTrue,
});

export type Player = z.infer<typeof playerSchema>;
export type GameTotals = z.infer<typeof totalsSchema>;

interface Home {
  id: string;
  rules: { startingChips: number };
}

export const nameIdOf = ({ id, nameId = id }: Pick<Player, "id" | "nameId">): string => nameId;

/** The fields that give this name to the player with this id. */
export function namingOf(roomId: string, id: string, name: string): Pick<Player, "name" | "nameId"> {
  const nameId = playerIdIn(roomId, name);
  return { name, nameId: nameId === id ? undefined : nameId };
}

export function newPlayer(name: string, keyHash: string, now: number, home?: Home, givenId?: string): Player {
  const roomId = home?.id ?? MAIN_ROOM;
  const startingChips = home?.rules.startingChips ?? STARTING_CHIPS;
  const nameId = playerIdIn(roomId, name);
  const id = givenId ?? nameId;
  return {
    id,
    // Starts from the clock, so that someone who takes a removed player's name never repeats one of their versions.
    version: now,
    name,
    ...(nameId !== id && { nameId }),
    keyHash,
    registeredAt: now,
    chips: startingChips,
    gamesPlayed: 0,
    gamesWon: 0,
    records: {},
    matchId: null,
    leftMatchId: null,
    ...placedIn(roomId),
    ...(startingChips !== STARTING_CHIPS && { startingChips }),
  };
}

/** The number of the latest row in the player's history. */
export function lastRowOf({ gamesPlayed, grants = 0 }: Player): number {
  return gamesPlayed + grants;
}

/** The stored totals, or empty ones: none are stored before a player's first match, or in format 2. */
export function totalsOf(player: Player): GameTotals {
  return player.totals ?? { uncounted: player.gamesPlayed && lastRowOf(player), games: {} };
}

/** The player as boards and other members see them: without their private matches. */
export function inPublic(player: Player): Player {
  const { played = 0, won = 0 } = player.inPrivate ?? {};
  return { ...player, gamesPlayed: player.gamesPlayed - played, gamesWon: player.gamesWon - won };
}

export function entryOn(board: string, player: Player): Entry | undefined {
  const { name, chips, gamesPlayed, gamesWon, records } = inPublic(player);
  const figures = board === CHIPS_BOARD ? { chips, gamesPlayed, gamesWon } : records[board];
  return figures && { name, ...figures };
}

export function refuseIfPlaying({ name, matchId }: Player): void {
  if (!matchId) return;
  throw new Refusal("already_playing", `${name} is already in a match. Finish it or leave it first.`, { matchId });
}

/**
 * Gives the bid with which a player may sit down, or throws the reason why they may not.
 * The chips are not set aside: a player is in one match at a time, and pays when it is settled.
 */
export function checkBid(
  player: Player,
  game: { name: string; forChips: boolean },
  typedBid: unknown,
  maxBid = Infinity,
): number {
  refuseIfPlaying(player);
  if (!game.forChips) {
    if (typedBid === undefined || typedBid === null) return 0;
    throw new Refusal("invalid_bid", `${game.name} is free. Leave out the bid.`);
  }
  if (player.chips === 0)
    throw new Refusal("no_chips", `${player.name} has no chips left. Friendly tables and the other games are free.`);

  const most = Math.min(player.chips, maxBid);
  const bid = readDigits(typedBid);
  if (typeof bid === "number" && Number.isInteger(bid) && bid >= 1 && bid <= most) return bid;
  const fault = Number.isInteger(bid) && Number(bid) >= 0 ? "" : `The bid ${numberFault(bid, 1)}. `;
  throw new Refusal("invalid_bid", `${fault}Bid between 1 and ${counted(most, "chip")}.`);
}
