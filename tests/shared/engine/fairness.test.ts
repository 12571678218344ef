import { expect, it } from "vitest";
import { dueAt } from "../../../shared/matches/deadlines.ts";
import { catchUp, leave } from "../../support/games.ts";
import { START } from "../../support/hall.ts";
import { moved, PEOPLE, seated } from "../../support/pure.ts";

// Seat 0 wants to win. Their partner in seat 1 tries to help.
const PARTNERS = {
  plays: (match) => moved(match, (moves) => moves[3]),
  leaves: (match) => leave(match, PEOPLE[1], START).match,
  stalls: (match) => catchUp(match, dueAt(match)),
};

const CASES = [
  ["maxi", 3, 6000],
  ["bunco", 2, 500],
].flatMap((game) => Object.keys(PARTNERS).map((partner) => [partner, ...game]));

it.each(CASES)("a partner who %s leaves a player's chance in %s at 1 in %i", (partner, game, seats, matches) => {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    let match = seated(`${game} ${partner} ${seed}`, { game, bid: 1 }, PEOPLE.slice(0, seats));
    while (match.status === "playing") match = match.play.turn === 1 ? PARTNERS[partner](match) : moved(match);
    if (match.play.winner === 0) wins++;
  }
  const chance = 1 / seats;
  expect(Math.abs(wins / matches - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / matches));
});
