import { createMatch } from "../../shared/matches/opening.ts";
import { newPlayer } from "../../shared/players/player.ts";
import { GAMES, makeMove, takeSeat } from "./games.ts";
import { START, seededBytes } from "./hall.ts";

// Matches through shared/ alone, for tests that need thousands of them.

export const PEOPLE = ["Ann", "Bob", "Cy", "Di", "Ed"].map((name) => newPlayer(name, "k".repeat(43), START));

export function seated(seed, proposal, people) {
  const hex = seededBytes(seed)(48).toString("hex");
  let { match } = createMatch(
    GAMES.latest(proposal.game),
    people[0],
    proposal,
    { id: hex.slice(0, 32), seed: hex.slice(32) },
    START,
  );
  for (const person of people.slice(1)) ({ match } = takeSeat(match, person, proposal.bid, START));
  return match;
}

/** The seat whose turn it is makes the legal move that `choose` picks. */
export function moved(match, choose = (moves) => moves[0], now = match.waitingSince) {
  const move = choose(GAMES.rulesOf(match).legalMoves(match.play.state));
  return makeMove(match, match.seats[match.play.turn].player.id, { version: match.version, move }, now).match;
}

export function playedOut(start, choose) {
  let match = start;
  while (match.status === "playing") match = moved(match, choose);
  return match;
}
