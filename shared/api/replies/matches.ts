import * as z from "zod/mini";
import { isoTime, isoTimeOrNull } from "../../core/times.ts";
import { legalMovesOf } from "../../engine/dealer.ts";
import { commitmentOf } from "../../engine/dice.ts";
import type { Game } from "../../engine/game.ts";
import { scoresOf } from "../../engine/outcome.ts";
import { type Beat, isDraw, winnersOf } from "../../engine/play.ts";
import { type MatchEvent, revealBeat, showBeat } from "../../engine/story.ts";
import { dueAt, waitEndsAt } from "../../matches/deadlines.ts";
import { CANCEL_REASONS, isOpen, type Report, STATUSES } from "../../matches/match.ts";
import { seatsAwaited } from "../../matches/seating.ts";
import { roomOf } from "../../rooms/terms.ts";
import { boolean, int, maybeInt, maybeString, optionalInt, string } from "./fields.ts";

// A reply names its fields one by one, so that no stored secret is sent by mistake.

/** The page animates a reply's beats one by one, and nobody would sit through more than this. */
const MOST_BEATS = 100;

export const eventReply = z.looseObject({
  seq: int,
  type: string,
  text: string,
  rolls: z.array(z.object({ sides: int, value: int })),
  seat: optionalInt,
  move: z.optional(z.unknown()),
  by: z.optional(z.enum(["player", "house"])),
}) as z.ZodMiniType<MatchEvent>;

export const matchReply = z.object({
  id: string,
  game: string,
  gameRules: int,
  playable: boolean,
  options: z.unknown(),
  status: z.enum(STATUSES),
  cancelReason: z.nullable(z.enum(CANCEL_REASONS)),
  version: int,
  public: boolean,
  friendly: boolean,
  room: string,
  contest: maybeString,
  private: z.optional(boolean),
  daily: maybeString,
  maxBid: maybeInt,
  payout: z.enum(["even", "fair"]),
  seats: z.array(
    z.object({ name: string, bid: int, holder: z.enum(["person", "house"]), house: boolean, left: boolean }),
  ),
  seatCount: int,
  seatsAwaited: int,
  turn: maybeInt,
  legalMoves: z.array(z.unknown()),
  view: z.unknown(),
  seat: optionalInt,
  seatView: z.optional(z.unknown()),
  seatViews: z.optional(z.array(z.unknown())),
  scores: z.optional(z.array(int)),
  seq: int,
  events: z.array(eventReply),
  beats: z.array(z.object({ seq: int, turn: maybeInt, view: z.unknown(), seatView: z.optional(z.unknown()) })),
  winner: maybeInt,
  winners: z.array(int),
  draw: boolean,
  secondsPerMove: maybeInt,
  deadline: maybeString,
  dueAt: maybeString,
  openedAt: maybeString,
  startedAt: maybeString,
  endedAt: maybeString,
  rematchOf: maybeString,
  rematchId: maybeString,
  commitment: string,
  seed: maybeString,
});

/** A match as a client gets it, which may be a seat's own reply. */
export type MatchReply = z.infer<typeof matchReply>;

/** A match as everyone may see it. The compiler refuses a `MatchReply` in its place. */
export type PublicMatchReply = MatchReply & { seat?: never; seatView?: never };

export const seatsReply = z.object({
  refusal: z.nullable(z.object({ code: string, detail: string })),
  missing: z.array(z.object({ name: string, obstacle: maybeString })),
});

export type SeatsReply = z.infer<typeof seatsReply>;

/** The beats that a reply lists. The last is left out, since the reply itself shows it. */
export const earlierBeats = (beats: readonly Beat[]): Beat[] => beats.slice(-MOST_BEATS - 1, -1);

const timeUnlessNever = (time: number): string | null => (time === Infinity ? null : isoTime(time));

/** Without its `game`, a match shows who sat there and nothing of the play. */
export function showMatch(game: Game | undefined, { match, events, beats }: Report): PublicMatchReply {
  const { status } = match;
  const play = game ? match.play : null;
  const isFinished = status === "finished";
  const scores = game && play && isFinished && scoresOf(game, play);
  const seatViews = game && play && isFinished && !match.sealed && revealBeat(game, play, match.seatCount).seatViews;
  return {
    id: match.id,
    game: match.game,
    gameRules: match.rules,
    playable: game !== undefined,
    options: match.options,
    status,
    cancelReason: match.cancelReason ?? null,
    version: match.version,
    public: match.public,
    friendly: match.friendly ?? false,
    room: roomOf(match),
    contest: match.contest ?? null,
    ...(match.private && { private: true }),
    daily: match.daily ?? null,
    maxBid: match.maxBid ?? null,
    payout: match.payout ?? "even",
    seats: match.seats.map(({ name, bid, holder, left: leftBeforeCancelling = false }, seat) => {
      const { house = false, left = leftBeforeCancelling } = match.play?.controls[seat] ?? {};
      return { name, bid, holder, house, left };
    }),
    seatCount: match.seatCount,
    seatsAwaited: seatsAwaited(match),
    turn: play?.turn ?? null,
    legalMoves: game && play && status === "playing" && !game.seatView ? [...legalMovesOf(game, play.state)] : [],
    view: game && play ? showBeat(game, play).view : null,
    ...(seatViews && { seatViews }),
    ...(scores && { scores }),
    seq: play?.seq ?? 0,
    events,
    beats: game ? earlierBeats(beats).map((beat) => showBeat(game, beat)) : [],
    winner: match.play?.winner ?? null,
    winners: match.play ? winnersOf(match.play) : [],
    draw: match.play ? isDraw(match.play) : false,
    secondsPerMove: status === "waiting" ? match.secondsPerMove : match.secondsPerMove || null,
    deadline:
      play && status === "playing" && match.secondsPerMove && !play.pause ? timeUnlessNever(waitEndsAt(match)) : null,
    dueAt: isOpen(match) || match.sealed ? timeUnlessNever(dueAt(match)) : null,
    openedAt: isoTimeOrNull(match.openedAt ?? (status === "waiting" ? match.waitingSince : null)),
    startedAt: isoTimeOrNull(match.startedAt),
    endedAt: isoTimeOrNull(match.endedAt),
    rematchOf: match.rematchOf ?? null,
    rematchId: match.rematchId ?? null,
    commitment: commitmentOf(match.seed),
    seed: isOpen(match) || match.sealed ? null : match.seed,
  };
}
