import { parse, Refusal } from "../core/refusal.ts";
import type { Game } from "../engine/game.ts";
import { rulesVersionOf } from "../engine/game.ts";
import { fields } from "../engine/input.ts";
import { counted } from "../engine/words.ts";
import type { Player } from "../players/player.ts";
import type { Room } from "../rooms/room.ts";
import { placedIn } from "../rooms/terms.ts";
import { isOpen, type Match, type Report, seatOf } from "./match.ts";
import { notSeated, takeSeat } from "./seating.ts";

export const NO_OPTIONS = fields({});

export interface Proposal {
  options?: unknown;
  seats?: number;
  bid?: unknown;
  friendly?: boolean;
  secondsPerMove?: number | null;
  public?: boolean;
  /** By default the main hall, with the usual rules. */
  room?: Room;
  contest?: ContestTerms;
}

/** What a contest decides for its matches. */
interface ContestTerms {
  id: string;
  chips: number | null;
  secondsPerMove: number | null;
  endsAt: number | null;
  options?: unknown;
  private?: true;
}

/** The random parts of a new match. */
export interface Drawn {
  id: string;
  seed: string;
}

const noBidsHere = (): Refusal => new Refusal("invalid_bid", "This contest takes bids, and the room no longer does.");

function termsOf({ id, rules: { maxBid, payout } }: Room, hasBids: boolean): Pick<Match, "room" | "maxBid" | "payout"> {
  return {
    ...placedIn(id),
    ...(hasBids && maxBid !== null && { maxBid }),
    ...(hasBids && payout === "fair" && { payout }),
  };
}

/** In a contest with purses every table takes bids, and in any other none does. Its countdown and options apply to all. */
function withinContest(proposal: Proposal): Proposal {
  const { contest } = proposal;
  if (!contest) return proposal;
  if (contest.chips !== null && proposal.room?.rules.betting === false) throw noBidsHere();
  if (contest.chips !== null && proposal.friendly) {
    throw new Refusal("invalid_request", '"friendly" does not go with a contest for chips. Give a bid.');
  }
  return {
    ...proposal,
    friendly: contest.chips === null,
    secondsPerMove: contest.secondsPerMove ?? proposal.secondsPerMove,
    options: contest.options ?? proposal.options,
    public: proposal.public && !contest.private,
  };
}

export function readOptions({ schemas }: Game, typed: unknown): unknown {
  return parse(schemas?.options ?? NO_OPTIONS, typed ?? {}, "invalid_request", '"options"');
}

/** A game with scores cannot be won alone, so in a contest that has a winner it takes company if it can. */
export function fewestSeats({ minSeats, maxSeats, scores }: Game, contest?: ContestTerms): number {
  return contest && !contest.private && scores ? Math.max(minSeats, Math.min(2, maxSeats)) : minSeats;
}

/**
 * A table that has yet to start, as its room allows it. One that opened before betting was turned off becomes
 * friendly, and the bids of those who sit there are dropped.
 */
export function withBettingRule(game: Game, table: Match, { rules }: Room): Match {
  if (rules.betting || table.status !== "waiting") return table;
  if (table.contest && table.seats.some(({ bid }) => bid)) throw noBidsHere();
  const { maxBid: _maxBid, payout: _payout, ...terms } = table;
  const seats = table.seats.map((seat) => ({ ...seat, bid: 0 }));
  return { ...terms, seats, noBetting: true, ...(game.forChips && { friendly: true }) };
}

export function emptyTable(game: Game, proposed: Proposal, drawn: Drawn, now: number): Match {
  const proposal = withinContest(proposed);
  const { contest, room } = proposal;
  const { name, maxSeats } = game;
  const minSeats = fewestSeats(game, contest);
  const seatCount = proposal.seats ?? minSeats;
  if (seatCount < minSeats || seatCount > maxSeats) {
    const range = minSeats === maxSeats ? counted(minSeats, "seat") : `${minSeats} to ${maxSeats} seats`;
    throw new Refusal(
      "invalid_request",
      `"seats" is out of range. ${name} has ${range}${minSeats > game.minSeats ? " in a contest" : ""}.`,
    );
  }
  if (proposal.secondsPerMove === 0 && proposal.public && seatCount > 1) {
    const detail = '"secondsPerMove" is 0, but a public table needs a countdown. Give 5 to 600, or do not list it.';
    throw new Refusal("invalid_request", detail);
  }
  const table: Match = {
    ...drawn,
    version: 0,
    rules: rulesVersionOf(game),
    game: game.id,
    options: readOptions(game, proposal.options),
    ...(proposal.friendly && game.forChips && { friendly: true }),
    ...(room && termsOf(room, game.forChips && !proposal.friendly)),
    ...(contest?.endsAt && { contest: contest.id, endsAt: contest.endsAt }),
    ...(contest?.private && { private: true }),
    status: "waiting",
    public: proposal.public ?? false,
    seatCount,
    seats: [],
    secondsPerMove: proposal.secondsPerMove ?? null,
    openedAt: now,
    waitingSince: now,
    startedAt: null,
    endedAt: null,
    play: null,
  };
  return room ? withBettingRule(game, table, room) : table;
}

export function createMatch(game: Game, host: Player, proposal: Proposal, drawn: Drawn, now: number): Report {
  return takeSeat(game, emptyTable(game, proposal, drawn, now), host, proposal.bid, now);
}

/** The bid with which a player joins a match's rematch: the one typed, or else their old one if it `takesBids`. */
export function rematchBid(old: Match, player: Player, typedBid: unknown, takesBids: boolean): unknown {
  const seat = old.seats[seatOf(old, player.id)];
  if (!seat) throw notSeated();
  // A rematch names the match before it, which would lead others to today's dice.
  if (old.daily) throw new Refusal("invalid_request", "The daily has no rematch. Open an ordinary game instead.");
  if (isOpen(old)) throw new Refusal("match_not_over", "This match is still on. Ask for a rematch once it has ended.");
  return typedBid ?? (takesBids && seat.bid ? seat.bid : undefined);
}

/** The same table again, unlisted and kept for the same people. The house takes its seats once they have theirs. */
export function openRematch(
  game: Game,
  old: Match,
  host: Player,
  { bid, ...terms }: Pick<Proposal, "bid" | "room" | "contest">,
  drawn: Drawn,
  now: number,
): Report {
  const { options, seatCount, friendly, secondsPerMove } = old;
  const table = emptyTable(game, { options, seats: seatCount, friendly, secondsPerMove, ...terms }, drawn, now);
  const keptFor = old.seats.flatMap(({ player }) => player?.id ?? []);
  return takeSeat(game, { ...table, rematchOf: old.id, keptFor }, host, bid, now);
}

export function linkRematch(old: Match, rematchId: string): Match {
  return { ...old, version: old.version + 1, rematchId };
}
