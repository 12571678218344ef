import { Dealer } from "../engine/dealer.ts";
import type { Game } from "../engine/game.ts";
import type { Step } from "../engine/log.ts";
import type { Beat, Holder, Play, Setup } from "../engine/play.ts";
import { replay } from "../engine/replay.ts";
import type { MatchEvent } from "../engine/story.ts";
import type { Audience } from "../core/followers.ts";

export const STATUSES = ["waiting", "playing", "finished", "cancelled"] as const;
export const CANCEL_REASONS = ["host-left", "unfilled", "voided", "fault", "contest-over"] as const;

export type CancelReason = (typeof CANCEL_REASONS)[number];

export interface Seat {
  name: string;
  bid: number;
  holder: Holder;
  /** Null for the house and for a player who was removed. The key's hash is here so that a move reads no player. */
  player: { id: string; keyHash: string } | null;
  /** At a Bunco night: the id of the player who gets this seat once their earlier match has ended. */
  keptFor?: string;
  /** At a Bunco night: the house played it from the start. */
  away?: true;
  /** Only in a match that was cancelled in play: the player had left before that, and keeps the loss. */
  left?: true;
  /** The latest move and the events that it caused, to know a repeat and answer it alike. */
  latest?: { version: number; move: unknown; afterSeq: number; untilSeq: number };
}

export interface Match extends Setup {
  id: string;
  /** Goes up with every change; a write names the one that it saw. */
  version: number;
  game: string;
  /** The version of its game's rules that it was opened under. */
  rules: number;
  status: (typeof STATUSES)[number];
  public: boolean;
  seatCount: number;
  seats: Seat[];
  /** None in the main hall. */
  room?: string;
  /** With `payout`, the house rules that it was opened under. */
  maxBid?: number;
  /** Its bids come from this contest's purses, and its result counts there. */
  contest?: string;
  /** When its contest ends. */
  endsAt?: number;
  /** At a Bunco night, both counted from 1. */
  party?: { round: number; table: number };
  /** A dice game without bids. */
  friendly?: true;
  /** 0 is none. Null is the usual, which is settled at the start. */
  secondsPerMove: number | null;
  /** A match of format 1 lacks it. */
  openedAt?: number;
  /** When the present wait began: at creation, then at each move. */
  waitingSince: number;
  /** The version at which a countdown last began again, in place of a miss. */
  forgivenAt?: number;
  startedAt: number | null;
  endedAt: number | null;
  /** Null until the start, and once cancelled. */
  play: Play | null;
  /** The first release stored none. */
  cancelReason?: CancelReason;
  /** Until the start: the ids of the names that the host has turned away. */
  turnedAway?: string[];
  /** Until the start of a rematch: the only players who may sit. */
  keptFor?: string[];
  rematchOf?: string;
  rematchId?: string;
  audience?: Audience;
}

/** A match with a stretch of its story, such as what an action caused. A repeat gives back the very same match. */
export interface Report {
  match: Match;
  events: MatchEvent[];
  beats: Beat[];
}

/** A match with nothing to tell. */
export function quietly(match: Match): Report {
  return { match, events: [], beats: [] };
}

/** The story is not stored, so it costs a replay, but only when there is any to tell. */
export function reportOf(game: Game, match: Match, after = 0, until = Infinity): Report {
  if (!match.play || match.play.seq <= after) return quietly(match);
  const { events, beats } = replay(game, match);
  return { match, events: events.slice(after, until), beats: beats.filter(({ seq }) => seq > after && seq <= until) };
}

export function isMatchId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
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
  // A house that takes over late in a countdown owes one move, not one for each pause that would have fitted.
  const { pause } = dealer.play;
  return typeof pause === "number" ? Math.max(waitingSince, at - pause * 1000) : waitingSince;
}

function withPlay(match: Match, { play, events, beats }: Dealer, at: number, waitingSince: number): Report {
  const over = play.turn === null;
  const status = over ? "finished" : "playing";
  const change = { version: match.version + 1, status, play, waitingSince, endedAt: over ? at : null } as const;
  // This runs at every move, and a spread of a spread is several times slower.
  return { match: Object.assign({}, match, change), events, beats };
}

/** Ends a match with no result. Its play is dropped, because a damaged one can be neither shown nor replayed. */
export function cancel(match: Match, at: number, cancelReason: CancelReason): Match {
  const seats = match.seats.map(
    ({ latest: _, ...seat }, index): Seat => (match.play?.controls[index]?.left ? { ...seat, left: true } : seat),
  );
  return { ...match, version: match.version + 1, status: "cancelled", cancelReason, seats, play: null, endedAt: at };
}
