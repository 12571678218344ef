import { numberFault, readDigits } from "../engine/input.ts";
import { counted } from "../engine/words.ts";
import type { Audience } from "../core/followers.ts";
import { CHIPS_BOARD, type Entry, type Figures } from "./boards.ts";
import type { GameTotals } from "./history.ts";
import { MAIN_ROOM, placedIn, STARTING_CHIPS } from "../rooms/terms.ts";
import { Refusal } from "../core/refusal.ts";
import type { PlayerRolls } from "../dice-lab/roll-counts.ts";
import { playerIdIn } from "../rooms/room.ts";

export interface Player {
  id: string;
  /** Goes up with every change; a write names the one that it saw. */
  version: number;
  name: string;
  keyHash: string;
  registeredAt: number;
  chips: number;
  gamesPlayed: number;
  gamesWon: number;
  /** Figures on the games' boards, by board id. */
  records: Record<string, Figures>;
  matchId: string | null;
  /** The match last left before its start. No seat remains there to show that leaving again is a repeat. */
  leftMatchId: string | null;
  audience?: Audience;
  /** None in the main hall. */
  room?: string;
  /** Only where it is not the usual 100. */
  startingChips?: number;
  /** Of their sign-in card. It is kept as it is, so that the host can print the card again. */
  code?: string;
  /** How many rows of their ledger are gifts and top-ups. */
  grants?: number;
  toppedUpAt?: number;
  /** Format 2 kept the `requestId` of the latest gift here. Each is now in its own row of the ledger. */
  lastGiftId?: string;
  /** The Bunco night that last seated them. While it runs, they can sit nowhere else. */
  partyId?: string;
  rolls?: PlayerRolls;
  totals?: GameTotals;
  /** They are locked out, and their name is being taken out of their matches. */
  removing?: true;
}

interface Home {
  id: string;
  rules: { startingChips: number };
}

export function newPlayer(name: string, keyHash: string, now: number, home?: Home): Player {
  const roomId = home?.id ?? MAIN_ROOM;
  const startingChips = home?.rules.startingChips ?? STARTING_CHIPS;
  return {
    id: playerIdIn(roomId, name),
    // From the clock, so that whoever takes a removed player's name never repeats one of their versions.
    version: now,
    name,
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

/** The number of the latest row in the player's ledger. */
export function lastRowOf({ gamesPlayed, grants = 0 }: Player): number {
  return gamesPlayed + grants;
}

/** A player has none stored before their first match, and format 2 kept none. */
export function totalsOf(player: Player): GameTotals {
  return player.totals ?? { uncounted: player.gamesPlayed && lastRowOf(player), games: {} };
}

export function entryOn(board: string, { name, chips, gamesPlayed, gamesWon, records }: Player): Entry | undefined {
  const figures = board === CHIPS_BOARD ? { chips, gamesPlayed, gamesWon } : records[board];
  return figures && { name, ...figures };
}

/** The bid with which a player may sit down, or the reason why they may not. */
export function admit(
  player: Player,
  game: { name: string; forChips: boolean },
  typedBid: unknown,
  maxBid = Infinity,
): number {
  if (player.matchId) {
    const detail = `${player.name} is already in a match. Finish it or leave it first.`;
    throw new Refusal("already_playing", detail, { matchId: player.matchId });
  }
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
