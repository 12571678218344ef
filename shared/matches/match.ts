import * as z from "zod/mini";
import { audienceSchema } from "../core/followers.ts";
import {
  count,
  day,
  gameOrBoard,
  hex,
  id,
  keyHash,
  maybeCount,
  optionalCount,
  optionalTrue,
  version,
} from "../core/stored-fields.ts";
import type { Catalogue } from "../engine/catalogue.ts";
import { Dealer, replay } from "../engine/dealer.ts";
import type { Game } from "../engine/game.ts";
import type { Step } from "../engine/log.ts";
import type { Beat } from "../engine/play.ts";
import { playSchema } from "../engine/play.ts";
import type { MatchEvent } from "../engine/story.ts";

export const STATUSES = ["waiting", "playing", "finished", "cancelled"] as const;
export const CANCEL_REASONS = ["host-left", "unfilled", "voided", "fault", "contest-over"] as const;

const seatSchema = z.strictObject({
  name: z.string(),
  bid: count,
  holder: z.enum(["person", "house"]),
  /** Null for the house and for a player who was removed. The key's hash is here so that a move reads no player. */
  player: z.nullable(z.strictObject({ id, keyHash })),
  /** At a scheduled table: the id of the player who gets this seat once their earlier match has ended. */
  keptFor: z.optional(id),
  /** At a scheduled table: the house played this seat from the start. */
  away: optionalTrue,
  /** Only in a match that was cancelled in play: the player had left before that, and keeps the loss. */
  left: optionalTrue,
  /** The seat's latest move and the events that it caused, so that a repeated request gets the same answer. */
  latest: z.optional(z.strictObject({ version, move: z.unknown(), afterSeq: count, untilSeq: count })),
});

export const matchSchema = z.strictObject({
  id,
  version,
  /** The version of its game's rules that it was opened under. */
  rules: count,
  game: gameOrBoard,
  options: z.unknown(),
  seed: hex(64),
  /** It is its player's daily of this day, such as "2030-01-31". */
  daily: z.optional(day),
  /** See `Setup`. */
  sealed: optionalTrue,
  status: z.enum(STATUSES),
  /** Format 1 stored none. */
  cancelReason: z.optional(z.enum(CANCEL_REASONS)),
  public: z.boolean(),
  seatCount: count,
  seats: z.array(seatSchema),
  /** Left out in the main hall. */
  room: z.optional(id),
  /** This and `payout` are the house rules that it was opened under. */
  maxBid: optionalCount,
  payout: z.optional(z.literal("fair")),
  /** Its bids come from this contest's purses, and its result counts there. */
  contest: z.optional(id),
  /** Its contest is private, so only its player and the host may see it, and it counts on no board. */
  private: optionalTrue,
  /** When its contest ends, or a daily's day. */
  endsAt: optionalCount,
  /** Its round and table, both counted from 1, if a contest with rounds opened it. See `isScheduled`. */
  party: z.optional(z.strictObject({ round: count, table: count })),
  /** A game for chips that is played without bids. */
  friendly: optionalTrue,
  /** Its room had no betting. It counts on the board of wins, and on its game's boards even if it is friendly. */
  noBetting: optionalTrue,
  /** 0 means no countdown. Null means the default, chosen at the start. */
  secondsPerMove: maybeCount,
  /** Format 1 stored none. */
  openedAt: optionalCount,
  /** When the present wait began: at creation, then at each move. */
  waitingSince: count,
  /** The version at which a missed countdown was last restarted, because the hall may have been down. */
  forgivenAt: optionalCount,
  /** Its room was paused when the match was last read. While this is set, only `endsAt` can fall due. */
  paused: optionalTrue,
  /** Between these versions a pause changed its clock and nothing else, so a move sent at any of them is not stale. */
  retimed: z.optional(z.strictObject({ from: version, to: version })),
  startedAt: maybeCount,
  endedAt: maybeCount,
  /** Null until the start, and once cancelled. */
  play: z.nullable(playSchema),
  /** Until the start: the ids of the names that the host has turned away. */
  turnedAway: z.optional(z.array(id)),
  /** Until the start of a rematch: the only players who may sit. */
  keptFor: z.optional(z.array(id)),
  rematchOf: z.optional(id),
  rematchId: z.optional(id),
  audience: z.optional(audienceSchema),
});

export type Seat = z.infer<typeof seatSchema>;
export type Match = z.infer<typeof matchSchema>;

/** A match with some of its events, such as those that an action caused. A repeated action returns `match` unchanged. */
export interface Report {
  match: Match;
  events: MatchEvent[];
  beats: Beat[];
}

/** Undefined if the hall was started without the match's game, or without its version of the rules. */
export const gameOf = (games: Catalogue, match: Match): Game | undefined => games.find(match.game, match.rules);

export function reportWithoutEvents(match: Match): Report {
  return { match, events: [], beats: [] };
}

/** Events are not stored, so this replays the match, unless there is no event after `after`. */
export function reportOf(game: Game | undefined, match: Match, after = 0, until = Infinity): Report {
  if (!game || !match.play || match.play.seq <= after) return reportWithoutEvents(match);
  const { events, beats } = replay(game, match);
  return { match, events: events.slice(after, until), beats: beats.filter(({ seq }) => seq > after && seq <= until) };
}

/** Whether a contest opened this match as a table of a round. Any other match was opened by a player. */
export function isScheduled({ party }: Match): boolean {
  return party !== undefined;
}

export function isOpen({ status }: Match): boolean {
  return status === "waiting" || status === "playing";
}

export function seatOf(match: Match, playerId: string): number {
  return match.seats.findIndex(({ player }) => player?.id === playerId);
}

export function peopleAt({ seats }: Match): number {
  return seats.filter(({ holder }) => holder === "person").length;
}

/** The players whose open match this is. */
export function playersIn(match: Match): string[] {
  if (!isOpen(match)) return [];
  return match.seats.flatMap(({ player }, seat) => (player && !match.play?.controls[seat]?.left ? [player.id] : []));
}

/** Whether the player's history must have a row for this match. */
export function isSettled(match: Match, playerId: string): boolean {
  const seat = match.seats[seatOf(match, playerId)];
  if (!seat) return false;
  return match.play ? !playersIn(match).includes(playerId) : seat.left === true;
}

export function startMatch(game: Game, match: Match, at: number): Report {
  return withPlay({ ...match, startedAt: at }, new Dealer(game, match, null), at, at);
}

export function takeStep(game: Game, match: Match, step: Step, at: number): Report {
  const dealer = new Dealer(game, match, match.play);
  dealer.apply(step);
  return withPlay(match, dealer, at, waitingSinceAfter(match, dealer, at));
}

/** Only a move starts a new wait. The bell, or a seat that changes hands, gives nobody extra time. */
function waitingSinceAfter({ play: before, waitingSince }: Match, dealer: Dealer, at: number): number {
  if (before?.pause === "bell" || dealer.events.some(({ by }) => by)) return at;
  // If the house takes over late in a countdown, it makes one move at once, not one for each pause that has passed.
  const { pause } = dealer.play;
  return typeof pause === "number" ? Math.max(waitingSince, at - pause * 1000) : waitingSince;
}

function withPlay(match: Match, { play, events, beats }: Dealer, at: number, waitingSince: number): Report {
  const over = play.turn === null;
  const status = over ? "finished" : "playing";
  const endedAt = over ? at : null;
  return { match: { ...match, version: match.version + 1, status, play, waitingSince, endedAt }, events, beats };
}

/** Ends a match with no result. Its play is dropped, because a damaged one can be neither shown nor replayed. */
export function cancel(match: Match, at: number, cancelReason: Match["cancelReason"]): Match {
  const seats = match.seats.map(
    ({ latest: _, ...seat }, index): Seat => (match.play?.controls[index]?.left ? { ...seat, left: true } : seat),
  );
  return { ...match, version: match.version + 1, status: "cancelled", cancelReason, seats, play: null, endedAt: at };
}

/** Whether the player holds this seat, or it is kept for them. */
export const belongsTo = ({ player, keptFor }: Seat, playerId: string): boolean => (player?.id ?? keptFor) === playerId;

/** Changes the seat that belongs to a player. */
export function changeSeat(match: Match, playerId: string, change: Partial<Seat>): Match {
  const seats = match.seats.map((seat) => (belongsTo(seat, playerId) ? { ...seat, ...change } : seat));
  return { ...match, version: match.version + 1, seats };
}
