import fc from "fast-check";
import { expect, it } from "vitest";
import { EMPTY_SCHEDULE, latestRound, removeGuest, withExit } from "../../shared/contests/rounds.ts";
import { upTo } from "../../shared/engine/numbers.ts";
import { bracketOf, stillIn } from "../../shared/formats/knockout/bracket.ts";
import { knockoutStandings } from "../../shared/formats/knockout/scores.ts";
import { addGuest, withFirstRound, withNextRound, withReplays } from "../../shared/formats/knockout/seating.ts";

const entered = (people) =>
  upTo(people).reduce((all, number) => addGuest(all, { id: `${number}`, name: `${number}` }), EMPTY_SCHEDULE);
const drawn = (people, seed = "1") => withFirstRound(entered(people), seed.repeat(64));

/** Does what the scheduler does, a table at a time. `between` may change the knockout before each step. */
function playedOut(start, winnersOf, between = (knockout) => knockout) {
  let knockout = start;
  for (;;) {
    knockout = between(knockout);
    const tables = latestRound(knockout);
    const open = tables.findIndex(({ result }) => !result);
    if (open >= 0) {
      const table = { ...tables[open], result: { winners: winnersOf(), threw: [0, 1] } };
      knockout = withReplays({ ...knockout, rounds: knockout.rounds.with(-1, tables.with(open, table)) });
    } else if (stillIn(knockout).length < 2) return knockout;
    else knockout = withNextRound(knockout);
  }
}

it.each([...upTo(32).map((size) => size + 2), 64, 65, 127, 128])("gives %i people the right places", (people) => {
  let matches = 0;
  const knockout = playedOut(drawn(people), () => [matches++ % 2]);
  const [first, ...later] = bracketOf(knockout);
  expect(first.filter(({ tables }) => !tables.length)).toHaveLength(2 ** Math.ceil(Math.log2(people)) - people);
  expect(first.every(({ through }) => typeof through === "number")).toBe(true);
  expect(later.flat().every(({ tables }) => tables.length === 1)).toBe(true);
  expect(matches).toBe(people - 1);
  const places = upTo(people).map((above) => (above ? 2 ** Math.floor(Math.log2(above)) + 1 : 1));
  expect(knockoutStandings(knockout).map(({ place }) => place)).toEqual(places);
});

it("draws at random, and has room for 128", () => {
  expect(drawn(8, "1").guests).not.toEqual(drawn(8, "2").guests);
  expect(() => entered(129)).toThrow("room for 128");
});

it("lets the draw decide after ten matches without a winner", () => {
  const knockout = playedOut(drawn(2), () => []);
  expect([latestRound(knockout).length, stillIn(knockout)]).toEqual([10, [0]]);
});

it("ends, and seats nobody who has lost, whoever draws, leaves or is removed", () => {
  const endings = fc.infiniteStream(fc.constantFrom([0], [1], [0], [1], [], [0, 1]));
  const upsets = fc.infiniteStream(fc.integer({ min: 0, max: 80 }));
  const property = fc.property(fc.integer({ min: 2, max: 33 }), endings, upsets, (people, winners, numbers) => {
    const knockout = playedOut(
      drawn(people),
      () => winners.next().value,
      (before) => {
        const number = numbers.next().value;
        return number % 2 ? withExit(before, `${number}`, "left") : removeGuest(before, `${number}`, false);
      },
    );
    const beaten = new Set();
    for (const { seats, result } of knockout.rounds.flat()) {
      expect(seats.filter((guest) => beaten.has(guest))).toEqual([]);
      if (result.winners.length === 1) beaten.add(seats[1 - result.winners[0]]);
    }
    const tablesShown = bracketOf(knockout).flatMap((round) => round.flatMap(({ tables }) => tables));
    expect(tablesShown).toHaveLength(knockout.rounds.flat().length);
    const [champion] = stillIn(knockout).map((guest) => knockout.guests[guest].name);
    const standings = knockoutStandings(knockout);
    if (standings.some(({ name }) => name === champion))
      expect(standings.filter(({ place }) => place === 1).map(({ name }) => name)).toEqual([champion]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
