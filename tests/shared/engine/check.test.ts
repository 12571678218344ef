import { describe, expect, it } from "vitest";
import { checkMatch, reenact } from "../../../shared/engine/check.ts";
import { commitmentOf } from "../../../shared/engine/dice.ts";
import { dueAt } from "../../../shared/matches/deadlines.ts";
import { autoplay, catchUp, eventsOf, GAMES, leave, seatHouse, showMatch } from "../../support/games.ts";
import { DAY, START } from "../../support/hall.ts";
import { moved, PEOPLE, playedOut, seated } from "../../support/pure.ts";

const published = (match) => JSON.parse(JSON.stringify({ match: showMatch(match, []), events: eventsOf(match) }));
const failed = ({ match, events }, seen) =>
  checkMatch(GAMES, match, events, seen).flatMap(({ subject, passed }) => (passed ? [] : [subject]));

const timedOut = (match) => (match.status === "playing" ? timedOut(catchUp(match, dueAt(match))) : match);

describe.each(GAMES.offered)("checking $name", ({ id, forChips, minSeats }) => {
  const start = (more = {}) =>
    seated(id, { game: id, bid: forChips ? 5 : undefined, ...more }, PEOPLE.slice(0, minSeats));
  const finished = playedOut(start());

  it("passes however the match ended", () => {
    const left = playedOut(leave(start(), PEOPLE[0], START).match);
    for (const match of [
      finished,
      left,
      catchUp(start({ secondsPerMove: 0 }), START + DAY),
      timedOut(start({ secondsPerMove: 5 })),
    ]) {
      expect(failed(published(match), commitmentOf(match.seed))).toEqual([]);
    }
  });

  it("fails on any one altered roll", () => {
    const record = published(finished);
    for (const roll of record.events.flatMap(({ rolls }) => rolls).slice(0, 40)) {
      const { value } = roll;
      roll.value = (value % roll.sides) + 1;
      expect(failed(record)).toEqual(["rolls"]);
      roll.value = value;
    }
  });

  it("fails on an altered move, legal or not", () => {
    for (const move of [showMatch(start(), []).legalMoves[1] ?? { action: "hold" }, { nonsense: 1 }, null]) {
      const record = published(finished);
      record.events.find(({ by }) => by === "player").move = move;
      expect(failed(record)).toContain("rolls");
    }
  });

  it("fails on an altered seed, winner or ending", () => {
    const { match, events } = published(finished);
    const seed = `${match.seed[0] === "0" ? 1 : 0}${match.seed.slice(1)}`;
    expect(failed({ match: { ...match, seed }, events })).toContain("commitment");
    expect(failed({ match: { ...match, winner: match.winner === 0 ? null : 0 }, events })).toEqual(["result"]);
    expect(failed({ match, events: events.slice(0, -1) })).toContain("rolls");
    expect(failed({ match, events: [...events, events.at(-1)] })).toContain("rolls");
  });
});

it("fails when the hall swapped seed and commitment together after the start", () => {
  const [first, second] = [1, 2].map((seed) => playedOut(seated(seed, { game: "damage-duel" }, [PEOPLE[0]])));
  expect(failed(published(second), commitmentOf(first.seed))).toEqual(["commitment"]);
});

it("cannot check an open match, or one of newer rules", () => {
  const open = seated(1, { game: "damage-duel" }, [PEOPLE[0]]);
  expect(failed(published(open))).toEqual(["commitment"]);
  const finished = published(playedOut(open));
  expect(failed({ ...finished, match: { ...finished.match, gameRules: 2 } })).toEqual(["result"]);
});

it("follows the house, a miss, autoplay and leaving in one match, with a beat for each of them and for every move", () => {
  let match = seatHouse(seated(3, { game: "bunco", seats: 4, bid: 5 }, PEOPLE.slice(0, 3)), PEOPLE[0], START).match;
  match = catchUp(moved(match), dueAt(match));
  match = leave(autoplay(match, PEOPLE[1].id, START).match, PEOPLE[2], START).match;
  const record = published(playedOut(match));
  expect(failed(record)).toEqual([]);
  const { beats } = reenact(GAMES.latest("bunco"), record.match, record.events);
  const opensBeat = ({ by, type }) => by || ["start", "timeout", "autoplay", "leave"].includes(type);
  expect(beats).toHaveLength(record.events.filter(opensBeat).length);
  expect(beats.at(-1).view).toEqual(record.match.view);
});
