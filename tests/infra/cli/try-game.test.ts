import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runTrial } from "../../../infra/authoring/trial.ts";
import { BUILT_IN_GAMES } from "../../../shared/games/index.ts";
import { scratchFolder } from "../local/scratch.ts";
import { diceHall } from "./command.ts";

/** A sound game of three moves, with `change` on its line 7. */
function gameWith(change) {
  const file = join(scratchFolder(), "my game.ts");
  const text = `import { fields, pick, word } from "dice-hall/game";
    let kept = 0; const atLoad = Math.random();
    export default { id: "bad", name: "Bad", minSeats: 2, maxSeats: 2, forChips: false,
      start: () => ({ n: 0, list: [] }), legalMoves: () => [1, 2], view: (state) => state,
      standing: ({ n }) => (n < 3 ? { turn: n % 2 } : { winner: 0 }),
      play: (state) => ({ ...state, n: state.n + 1 }),
      ...{ ${change} },
    };`;
  writeFileSync(file, text);
  return file;
}

const adding = (value) => `play: (state, _, table) => ({ ...state, n: state.n + 1, extra: ${value} })`;
const NOISE = "Array.from({ length: 60000 }, () => table.roll(100))";

it.each([
  [adding("Math.random()"), /is impure: play\(\) uses Math.random.*my game.ts, line 7\).*\n.*seed 1 at move 1 /],
  [adding("Date.now()"), /is impure: play\(\) uses Date.now.*line 7/],
  [adding("+new Date()"), /is impure: play\(\) uses Date\..*line 7/],
  [adding("kept++"), /is impure: play\(\) gave another result/],
  [adding("atLoad"), /is impure: play\(\) gave another result/],
  ["start: () => ({ n: (kept = 0) }), play: () => ({ n: ++kept })", /is impure: play\(\) gave another result/],
  ["play(state) { state.n++; return state; }", /changes its state in place in play\(\).*'n'.*line 7/],
  ["view: (state) => state.list.push(1)", /changes its state in place in view\(\).*line 7/],
  [adding("new Set()"), /JSON does not keep: in play\(\), state.extra is of the class Set/],
  [adding("[0 / 0]"), /state.extra\[0\] is NaN/],
  ["play() {}", /in play\(\), state is undefined/],
  ["standing: () => ({ turn: 0 })", /never ends: 5000 moves gave no result/],
  ["play: (state, move) => ({ n: state.n + move - 1 })", /never ends: The house made 5000 moves.*\n.*seed 2 /],
  ["play(state, _, table) { for (;;) table.roll(6); }", /never ends: one call of play\(\).*line 7/],
  ["legalMoves: ({ n }) => (n < 2 ? [1] : [])", /leaves a player without a move.*\n.*seed 1 at move 2 /],
  ["houseMove: () => 3", /has the house make an illegal move: houseMove\(\) gave 3.*\n.*house moves/],
  [adding(`[state.extra ?? 0, ${NOISE}]`), /outgrows the item, which holds 100000 bytes/],
  ["close: (_, table) => pick(table, [])", /throws in close\(\): RangeError: A die cannot pick among 0.*line 7/],
  ["standing: () => ({ turn: 0 }), bell(state) { state.n = 0; }", /changes its state in place in bell\(\).*line 7/],
  ["seatView: (state, seat) => state.hands[seat]", /throws in seatView\(\): TypeError.*line 7/],
  ["seatView: (_, seat) => ({ dice: [seat || 0 / 0] })", /in seatView\(\), view.dice\[0\] is NaN/],
  ["seatView: (_, seat) => seat", /shows every hand to everyone: view\(\) gives the whole state/],
  ["view: () => 0, seatView: () => kept++", /is impure: seatView\(\) gave another result/],
  ["secretMove: () => Math.random() < 0.5", /is impure: secretMove\(\) uses Math.random/],
  ["scores: () => [3]", /breaks a rule: scores\(\) must give a whole number from 0 for each seat/],
  ["scores: () => [3, -1]", /breaks a rule: scores\(\) must give/],
  ["standing: () => ({ turn: 2 })", /breaks a rule: standing\(\) must give/],
  ['schemas: { move: word(["go"]) }', /refuses its own legal move [12]: /],
])("names the fault of %s", async (change, fault) => {
  const { code, out, err } = await diceHall(["try-game", gameWith(change), "--matches", "2"]);
  expect([code, out, err]).toEqual([1, "", expect.stringMatching(fault)]);
});

it.each(['"bell"', "2"])("passes a game that only its bell ends, where the house's pause is %s", async (pause) => {
  const file = gameWith(`housePause: () => ${pause}, bell: (state) => ({ ...state, rung: true }),
    standing: ({ n, rung }) => (rung ? { winner: 0 } : { turn: n % 2 })`);
  expect((await diceHall(["try-game", file, "--matches", "2"])).out).toContain("no fault in 2 matches");
});

it("stops an endless loop, and gives the clock and chance back", async () => {
  const real = [Math.random, Date, Date.now];
  const trial = runTrial(gameWith("play() { for (;;); }"), { matches: 1, firstSeed: 1, secondsPerMatch: 1 });
  await expect(trial).rejects.toThrow("never ends, or is too slow: one match took 1 s, and play() had not returned");
  expect([Math.random, Date, Date.now]).toEqual(real);
});

it("finds a rare fault again from its seed", async () => {
  const file = gameWith(adding("table.roll(50) > 1 || state.no.such"));
  const { err } = await diceHall(["try-game", file]);
  const [fault, seed] = /Bad throws.*\nFound with seed (\d+).*/.exec(err);
  expect(Number(seed)).toBeGreaterThan(2);
  expect((await diceHall(["try-game", file, "--seed", seed, "--matches", "1"])).err).toContain(fault);
});

it("reports wins, draws and length for each choice of options, or for those given", async () => {
  const file = gameWith(`schemas: { options: fields({ end: word(["draw", "second"]) }) },
    start: ({ end }) => ({ n: 0, end }),
    standing: ({ n, end }) => (n < 3 ? { turn: 0 } : { winners: end === "draw" ? [] : [1] })`);
  const rows = async (...flags) => {
    const { out } = await diceHall(["try-game", file, "--matches", "8", ...flags]);
    expect(out).toMatch(/largest item held \d{3} bytes.*\nBad: no fault in 8 matches.\n$/);
    return out.replace(/ {2,}/g, "|").match(/^end .*/gm);
  };
  expect(await rows()).toEqual([
    "end draw|2|random|2|0% 0%|100%|3.0|3",
    "end draw|2|house|2|0% 0%|100%|3.0|3",
    "end second|2|random|2|0% 100%|0%|3.0|3",
    "end second|2|house|2|0% 100%|0%|3.0|3",
  ]);
  expect(await rows("--options", '{"end":"second"}')).toHaveLength(2);
  expect((await diceHall(["try-game", file, "--options", "{}"])).err).toContain('"end" is missing');
  expect(await diceHall(["try-game", file, "--options", "{"])).toMatchObject({ code: 2 });
  expect(await diceHall(["try-game", file, "--matches", "0"])).toMatchObject({ code: 2 });
});

it("reports the mean score of a game that keeps scores", async () => {
  const { out } = await diceHall(["try-game", gameWith("scores: ({ n }) => [n, 0]"), "--matches", "1"]);
  expect(out).toMatch(/Mean score\n.* 1\.5\n/);
});

it.each(BUILT_IN_GAMES)("passes $name", async ({ id, name }) => {
  const { code, out } = await diceHall(["try-game", id, "--matches", "16"]);
  expect([code, out]).toEqual([0, expect.stringContaining(`${name}: no fault in 16 matches.`)]);
});
