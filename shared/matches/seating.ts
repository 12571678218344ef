import { Refusal } from "../core/refusal.ts";
import { HOST_ALONE_STARTS_MS, USUAL_SECONDS_PER_MOVE } from "../core/times.ts";
import type { Game } from "../engine/game.ts";
import { upTo } from "../engine/numbers.ts";
import { playerIdOf } from "../names/name.ts";
import { checkBid, type Player } from "../players/player.ts";
import {
  cancel,
  isOpen,
  type Match,
  peopleAt,
  playersIn,
  type Report,
  reportWithoutEvents,
  type Seat,
  seatOf,
  startMatch,
  takeStep,
} from "./match.ts";
import { isOnlyRetimedSince } from "./pausing.ts";

export const notSeated = (): Refusal => new Refusal("not_seated", "You have no seat in this match. You can watch it.");

export function refuseIfOver(match: Match): void {
  if (isOpen(match)) return;
  const cause = match.cancelReason === "fault" ? ", because its game failed. Nobody lost anything" : "";
  throw new Refusal("match_over", `This match is ${match.status}${cause}. Start a new one.`);
}

export function refuseIfChanged(match: Match, seenVersion: number): void {
  if (seenVersion === match.version || isOnlyRetimedSince(match, seenVersion)) return;
  throw new Refusal("stale_version", `The match is at version ${match.version}, not ${seenVersion}. Look at it again.`);
}

function refuseIfFull(match: Match): void {
  if (match.status !== "waiting") throw new Refusal("match_full", "Every seat is taken. You can watch this match.");
}

function refuseIfUnwelcome({ keptFor, turnedAway }: Match, player: Player): void {
  if (turnedAway?.includes(playerIdOf(player.name))) {
    throw new Refusal("not_invited", `The host has turned ${player.name} away from this table. Choose another.`);
  }
  if (keptFor && !keptFor.includes(player.id)) {
    throw new Refusal("not_invited", "This is a rematch, and its seats are kept for those who played. You can watch.");
  }
}

/** Starts the match, with the house in any seat that is still free. */
function start(game: Game, match: Match, now: number): Report {
  const { keptFor: _keptFor, turnedAway: _turnedAway, ...table } = match;
  // No player's name has a digit, so nobody can pose as the house.
  const house = upTo(match.seatCount - match.seats.length).map(
    (each): Seat => ({ name: `House ${each + 1}`, bid: 0, holder: "house", player: null }),
  );
  const secondsPerMove = match.secondsPerMove ?? (peopleAt(match) > 1 ? USUAL_SECONDS_PER_MOVE : null);
  return startMatch(game, { ...table, seats: [...match.seats, ...house], secondsPerMove }, now);
}

export function takeSeat(game: Game, match: Match, player: Player, typedBid: unknown, now: number): Report {
  if (player.room !== match.room) {
    throw new Refusal(
      "wrong_room",
      `This table is in another room, where ${player.name} does not play. You can watch.`,
    );
  }
  refuseIfOver(match);
  if (playersIn(match).includes(player.id) || player.matchId === match.id) {
    throw new Refusal("already_seated", `${player.name} already has a seat in this match.`);
  }
  refuseIfFull(match);
  refuseIfUnwelcome(match, player);
  // The bid is checked last: asking who could sit relies on that.
  const name = match.noBetting ? "Every table in this room" : "A friendly table";
  const bid = checkBid(player, match.friendly ? { name, forChips: false } : game, typedBid, match.maxBid);
  const seat: Seat = { name: player.name, bid, holder: "person", player: { id: player.id, keyHash: player.keyHash } };
  const seated = { ...match, seats: [...match.seats, seat] };
  return seatsAwaited(seated)
    ? reportWithoutEvents({ ...seated, version: match.version + 1 })
    : start(game, seated, now);
}

/** How many more people the table waits for. */
export function seatsAwaited({ status, keptFor, seatCount, seats }: Match): number {
  return status === "waiting" ? (keptFor?.length ?? seatCount) - seats.length : 0;
}

export function seatHouse(game: Game, match: Match, player: Player, now: number): Report {
  const seat = seatOf(match, player.id);
  const waited = (match.startedAt ?? now) - (match.openedAt ?? match.waitingSince);
  const mayStart = seat === 0 || (seat > 0 && waited >= HOST_ALONE_STARTS_MS);
  if (mayStart && match.seats.some(({ holder }) => holder === "house")) return reportWithoutEvents(match);
  refuseIfOver(match);
  if (!mayStart) {
    const detail = `Only the host, ${match.seats[0]?.name}, can seat the house. After two minutes, anyone seated can.`;
    throw new Refusal("not_host", detail);
  }
  refuseIfFull(match);
  return start(game, match, now);
}

function unseat(match: Match, seat: number): Match {
  return { ...match, version: match.version + 1, seats: match.seats.toSpliced(seat, 1) };
}

/** The host turns a guest away, for good and at no cost to them. */
export function eject(match: Match, host: Player, name: string): Report {
  const { turnedAway = [], seats } = match;
  refuseIfOver(match);
  if (seatOf(match, host.id) !== 0) {
    throw new Refusal("not_host", `Only the host, ${seats[0]?.name}, can turn a guest away.`);
  }
  const nameId = playerIdOf(name);
  if (turnedAway.includes(nameId)) return reportWithoutEvents(match);
  if (match.status !== "waiting") throw new Refusal("match_full", "The match has started, so every guest stays.");
  const seat = seats.findIndex((each) => playerIdOf(each.name) === nameId);
  if (seat < 0) throw new Refusal("player_not_found", "No guest at this table has that name. Check the spelling.");
  if (seat === 0) throw new Refusal("invalid_request", "That is the host. To close the table, leave it.");
  return reportWithoutEvents({ ...unseat(match, seat), turnedAway: [...turnedAway, nameId] });
}

/**
 * With `seenVersion`, only the match as the player saw it is left, so a free leave never costs a bid.
 * Without its `game`, a started match cannot go on, so leaving it cancels it at no cost.
 */
export function leave(game: Game | undefined, match: Match, player: Player, now: number, seenVersion?: number): Report {
  const seat = seatOf(match, player.id);
  const hasLeft = seat >= 0 && match.play ? match.play.controls[seat]?.left : player.leftMatchId === match.id;
  if (hasLeft && player.matchId !== match.id) return reportWithoutEvents(match);
  if (seat < 0) throw notSeated();
  refuseIfOver(match);
  refuseIfChanged(match, seenVersion ?? match.version);
  if (!match.play) return reportWithoutEvents(seat === 0 ? cancel(match, now, "host-left") : unseat(match, seat));
  return game ? takeStep(game, match, { kind: "leave", seat }, now) : reportWithoutEvents(cancel(match, now, "fault"));
}
