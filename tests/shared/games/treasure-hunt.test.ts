import { describe, expect, it } from "vitest";
import { Dice } from "../../../shared/engine/dice.ts";
import { pick } from "../../../shared/engine/rolls.ts";
import treasureHunt from "../../../shared/games/treasure-hunt.ts";
import { settle } from "../../../shared/matches/settlement.ts";
import { newPlayer } from "../../../shared/players/player.ts";
import { showMatch } from "../../support/games.ts";
import { refusalOf, sendMove, startMatch } from "./matches.ts";
import { scripted } from "./table.ts";

const at = (row, col) => ({ row, col });
const hunt = (opening, options = {}) => scripted(treasureHunt, opening, { options });

describe("Treasure Hunt", () => {
  it.each([
    ["easy", "d9:6", at(1, 2), 4, 12],
    ["medium", "d25:11", at(2, 0), 7, 35],
    ["hard", "d81:81", at(8, 8), 13, 117],
  ])("on %s, buries by %s in reading order, and scores a first dig in full", (level, roll, cell, attempts, score) => {
    const match = hunt(roll, { level });
    expect(match.view).toMatchObject({ attempts, attemptsLeft: attempts, treasure: null, score: 0 });
    expect(match.play(cell)).toMatchObject({ standing: { winner: 0 }, view: { treasure: cell, score } });
  });

  it("can be won on the last attempt, for the map's side alone", () => {
    const match = hunt("d9:5").play(at(0, 0)).play(at(0, 1)).play(at(2, 2));
    expect(match.told).toEqual(["Ada digs at row 2, column 2 and finds only sand. That leaves 1 attempt."]);
    expect(match.view.map).toEqual(["XX.", "...", "..X"]);
    expect(match.play(at(1, 1)).told).toEqual([
      "Ada digs at row 1, column 1 and strikes the chest!",
      "The treasure was at row 1, column 1. It is worth 3 points.",
    ]);
  });

  it("is lost with the last miss, and then shows the treasure", () => {
    expect(hunt("d9:8").play(at(0, 0)).play(at(0, 1)).play(at(0, 2)).play(at(1, 0))).toMatchObject({
      standing: { winner: null },
      view: { map: ["XXX", "X..", ".T."], attemptsLeft: 0, score: 0 },
      told: [
        "Ada digs at row 1, column 0 and finds only sand. That was the last attempt.",
        "The treasure was at row 2, column 1.",
      ],
    });
  });

  it("has the rival pick among the undug cells after every miss but the last", () => {
    const match = hunt("d9:9", { rival: true }).play(at(0, 0), "d8:1");
    expect(match.told[1]).toBe("The rival digs at row 0, column 1 and finds only sand.");
    expect(match.view.attemptsLeft).toBe(3);
    match.play(at(1, 0), "d6:2").play(at(0, 2), "d4:1").play(at(2, 0));
    expect(match).toMatchObject({ standing: { winner: null }, view: { map: ["XXX", "XXX", "X.T"] } });
  });

  it("is lost when the rival finds the treasure, and the rival does not dig after a find", () => {
    const beaten = hunt("d9:9", { rival: true }).play(at(0, 0), "d8:8");
    expect(beaten).toMatchObject({ standing: { winner: null }, view: { attemptsLeft: 3, score: 0 } });
    expect(hunt("d9:9", { rival: true }).play(at(2, 2)).standing).toEqual({ winner: 0 });
  });

  it("has the house pick among the undug cells, before the rival does", () => {
    const match = hunt("d9:9", { rival: true }).play(at(0, 0), "d8:1").house("d7:2 d6:1");
    expect(match.facts).toMatchObject([
      { digger: "player", ...at(1, 0) },
      { digger: "rival", ...at(0, 2) },
    ]);
  });

  it("sets a record time only if the house made no dig", () => {
    const { state } = hunt("d25:1", { level: "medium" }).play(at(0, 0));
    const marks = (unaided) => treasureHunt.marks(state, { milliseconds: 1500, unaided });
    expect(marks(true)).toEqual({ "treasure-hunt-score": 35, "treasure-hunt-time-medium": 1500 });
    expect(marks(false)).toEqual({ "treasure-hunt-score": 35 });
  });

  it.each([
    [at(3, 0), "Row 3, column 0 is off the map. Rows and columns run from 0 to 2."],
    [at(0, "40"), "Row 0, column 40 is off the map."],
    [at(2, 1), "Row 2, column 1 is already dug."],
    [at("", 1), '"row" is blank.'],
    [at(1, "  "), '"col" is blank.'],
    [at(null, 1), '"row" is blank.'],
    [{ row: 1 }, '"col" is missing.'],
    [at(-1, 1), '"row" is negative.'],
    [at(1, "-1"), '"col" is negative.'],
    [at(1.5, 1), '"row" is a fraction.'],
    [at(1, "1.5"), '"col" is a fraction.'],
    [at("ten", 1), '"row" is not a number.'],
    [at(true, 1), '"row" is not a number.'],
    [at(1, [1]), '"col" is not a number.'],
    [at(1e30, 1), '"row" is too large.'],
    [{ row: 1, column: 1 }, '"move" has an unknown field, "column".'],
  ])("names what is wrong with the dig %j, at no cost", (move, message) => {
    // This seed buries the treasure in row 0, column 0.
    const { match } = sendMove(startMatch(treasureHunt, "00".repeat(32)).match, at(2, 1));
    const before = structuredClone(match);
    expect(refusalOf(match, move)).toContain(`invalid_move: ${message}`);
    expect(match).toEqual(before);
    expect(showMatch(match, []).view.attemptsLeft).toBe(3);
  });
});

describe("Treasure Hunt with clues", () => {
  const clueOf = ({ hot, warm }, dug, cell) => {
    const steps = Math.abs(dug.row - cell.row) + Math.abs(dug.col - cell.col);
    return steps <= hot ? "hot" : steps <= warm ? "warm" : "cold";
  };

  it("says how near each miss is, in steps along rows and columns", () => {
    const match = hunt("d81:41", { level: "hard", clues: true });
    for (const cell of [at(4, 5), at(3, 3), at(0, 3), at(1, 1)]) match.play(cell);
    expect(match.view.digs.map(({ clue }) => clue)).toEqual(["hot", "warm", "warm", "cold"]);
    expect(match.told).toEqual([
      "Ada digs at row 1, column 1 and finds only sand. It is cold. That leaves 2 attempts.",
    ]);
  });

  it.each([
    ["easy", 0.736],
    ["medium", 0.701],
    ["hard", 0.737],
  ])("on %s is won %d of the time by digging where the clues allow, and under half as often blind", (level, chance) => {
    const dice = new Dice("0".repeat(64), 0);
    const table = { seatCount: 1, nameOf: String, roll: (sides) => dice.roll(sides).value, tell() {} };
    const HUNTS = 2000;
    let wins = 0;
    for (let each = 0; each < HUNTS; each++) {
      let state = treasureHunt.start({ level, rival: false, clues: true }, table);
      while ("turn" in treasureHunt.standing(state)) {
        const { bands, digs } = treasureHunt.view(state, false);
        const fits = (cell) => digs.every((dug) => clueOf(bands, dug, cell) === dug.clue);
        state = treasureHunt.play(state, pick(table, treasureHunt.legalMoves(state).filter(fits)), table);
      }
      wins += Number(treasureHunt.standing(state).winner === 0);
    }
    expect(Math.abs(wins / HUNTS - chance)).toBeLessThan(0.03);
    const { attempts, side } = treasureHunt.view(treasureHunt.start({ level, clues: true }, table), false);
    expect(attempts / side ** 2).toBeLessThan(chance / 2);
  });

  it("has boards of its own", () => {
    const clued = startMatch(treasureHunt, "0".repeat(64), { options: { clues: true } }).match;
    const { treasure } = clued.play.state;
    const won = sendMove(clued, at(Math.floor(treasure / 3), treasure % 3)).match;
    expect(settle(treasureHunt, newPlayer("Ada", "hash", 0), won, 0).player.records).toEqual({
      "treasure-hunt-clues-wins": { gamesPlayed: 1, gamesWon: 1 },
      "treasure-hunt-clues-score": { score: 9 },
      "treasure-hunt-clues-time-easy": { milliseconds: 0 },
    });
  });
});
