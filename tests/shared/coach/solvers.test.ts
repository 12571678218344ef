import { describe, expect, it } from "vitest";
import { showMatch } from "../../../shared/api/replies/matches.ts";
import { bestOf } from "../../../shared/coach/consult.ts";
import { advise } from "../../../shared/coach/index.ts";
import { sum, upTo } from "../../../shared/engine/index.ts";
import { oddsOf } from "../../../shared/games/solving.ts";
import { GAMES } from "../../support/games.ts";
import { sendMove, startMatch } from "../games/matches.ts";
import { simulate } from "../games/table.ts";

const SEED = "c0ac".repeat(16);
const mean = (values) => sum(values) / values.length;
const between = (low, high) => upTo(high - low + 1).map((each) => low + each);

function bestIn(game, state) {
  const position = {
    game: game.id,
    gameRules: 1,
    options: {},
    seatCount: game.minSeats,
    turn: game.standing(state).turn,
  };
  return bestOf(advise({ ...position, view: game.view(state, false), legalMoves: game.legalMoves(state) }));
}

/** The best chance in the match that these rolls open. */
function chanceAfter(id, rolls, options = {}) {
  const game = GAMES.latest(id);
  const left = [...rolls];
  const table = { seatCount: game.minSeats, nameOf: () => "", roll: () => left.shift(), tell() {} };
  return bestIn(game, game.start(options, table)).chance;
}

describe("best play wins as often as is known", () => {
  it("in Damage Duel", () => {
    expect(mean(between(1, 100).map((guard) => chanceAfter("damage-duel", [guard])))).toBeCloseTo(0.622705, 5);
  });

  it.each([
    [100, 0.530593],
    [50, 0.546151],
  ])("in Pig to %d", (goal, known) => {
    expect(chanceAfter("pig", [1], { goal })).toBeCloseTo(known, 5);
  });

  it.each([
    ["beginner", [3, 2, 4], 0.992184],
    ["expert", [5, 5, 5], 0.586418],
  ])("in Monster Trials, %s", (difficulty, sidesByKind, known) => {
    const overMonsters = (rolls) =>
      rolls.length === 6
        ? chanceAfter("monster-trials", rolls, { difficulty })
        : mean(
            sidesByKind.map((sides, kind) =>
              mean(between(1, sides).map((hp) => overMonsters([...rolls, kind + 1, hp]))),
            ),
          );
    expect(overMonsters([])).toBeCloseTo(known, 5);
  });

  it("in Battle Simulator", () => {
    const game = GAMES.latest("battle-simulator");
    const over = (dice, chanceAt) => sum([...oddsOf(dice)].map((odds, total) => odds && odds * chanceAt(total)));
    const opening = (max, first, temporary) =>
      bestIn(game, { round: 1, first, max, health: { ...max, temporary } }).chance;
    // A Warrior that goes first has traced its rune before the player is asked.
    const eitherFirst = (max) =>
      mean([opening(max, "mugwump", 0), over([1, 8], (rune) => opening(max, "warrior", rune))]);
    const chance = over([6, 10], (mugwump) => over([4, 10], (warrior) => eitherFirst({ mugwump, warrior })));
    expect(chance).toBeCloseTo(0.579216, 5);
  });
});

it.each([
  ["damage-duel", {}, 5000],
  ["monster-trials", { difficulty: "beginner" }, 2000],
  ["monster-trials", { difficulty: "expert" }, 3000],
  ["battle-simulator", {}, 2000],
  ["pig", { goal: 50 }, 1000],
  ["pig", { goal: 100 }, 500],
])("the advice for %s %j, followed through the rules, wins as often as it says", (id, options, count) => {
  const game = GAMES.latest(id);
  // What was promised to seat 0 at each match's first move.
  const promises = [];
  const start = (...given) => {
    promises.push(undefined);
    return game.start(...given);
  };
  const follow = (_moves, seat, state) => {
    const { move, chance } = bestIn(game, state);
    promises[promises.length - 1] ??= seat === 0 ? chance : 1 - chance;
    return move;
  };
  const wins = simulate({ ...game, start }, count, follow, { options }).filter(({ winner }) => winner === 0).length;
  const deviation = Math.sqrt(sum(promises.map((chance) => chance * (1 - chance))));
  expect(Math.abs(wins - sum(promises))).toBeLessThan(4 * deviation);
});

describe("advise", () => {
  const shown = (id, terms = {}) => showMatch(GAMES.latest(id), startMatch(GAMES.latest(id), SEED, terms));

  it.each(["damage-duel", "monster-trials", "battle-simulator", "pig"])("follows a match of %s to its end", (id) => {
    const game = GAMES.latest(id);
    let change = startMatch(game, SEED);
    for (let match = showMatch(game, change); match.turn !== null; match = showMatch(game, change)) {
      const advice = advise(match);
      expect(advice).toEqual(match.legalMoves.map((move) => ({ move, chance: expect.any(Number) })));
      change = sendMove(change.match, bestOf(advice).move);
    }
    expect(advise(showMatch(game, change))).toBeNull();
  });

  it("says nothing where it cannot be exact", () => {
    expect(advise(shown("pig", { seats: 3 }))).toBeNull();
    expect(advise(shown("treasure-hunt"))).toBeNull();
    expect(advise({ ...shown("damage-duel"), gameRules: 2 })).toBeNull();
  });

  it("takes the solver of another game, if it gives a chance for every move", () => {
    const match = shown("odd-or-even");
    const withSolver = (moves, chance) =>
      advise(match, { solvers: [{ game: "odd-or-even", solve: () => moves.map((move) => ({ move, chance })) }] });
    expect(withSolver(match.legalMoves.toReversed(), 0.5)).toEqual(
      match.legalMoves.map((move) => ({ move, chance: 0.5 })),
    );
    expect(withSolver(match.legalMoves.slice(1), 0.5)).toBeNull();
    expect(() => withSolver(match.legalMoves, 50)).toThrow("the chance 50, not 0 to 1");
  });

  it.each([undefined, {}, "an id"])("refuses %j", (match) => {
    expect(() => advise(match)).toThrow("advise takes a match");
  });
});
