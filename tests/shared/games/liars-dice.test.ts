import { createHmac } from "node:crypto";
import { describe, expect, it } from "vitest";
import { Dealer } from "../../../shared/engine/dealer.ts";
import liarsDice from "../../../shared/games/liars-dice.ts";
import { house, shareWon } from "./liars-dice-players.ts";
import { refusalOf, sendMove, startMatch } from "./matches.ts";
import { scripted } from "./table.ts";

const CHALLENGE = { challenge: true };
const SEED = "1a".repeat(32);
const claim = (count, face) => ({ count, face });

function houseMatch(seatCount, dice, seed = SEED) {
  const seats = Array.from({ length: seatCount }, (_, seat) => ({ name: `House ${seat}`, bid: 0, holder: "house" }));
  return new Dealer(liarsDice, { seed, options: { dice }, seats }, null);
}

/** The dice of a seed, as the manual describes them, by Node's own HMAC. */
function diceOf(seed) {
  const bytes = [];
  let block = 0;
  return function roll(sides) {
    if (!bytes.length) bytes.push(...createHmac("sha256", Buffer.from(seed, "hex")).update(`${block++}`).digest());
    const byte = bytes.shift();
    return byte < 256 - (256 % sides) ? (byte % sides) + 1 : roll(sides);
  };
}

describe("Liar's Dice", () => {
  it("picks who opens, rolls from seat 0 up, and shows a cup only to its seat", () => {
    const match = scripted(liarsDice, "d3:2 d6:6,1,2,3,5,4", { seatCount: 3, options: { dice: 2 } });
    expect(match.view).toEqual({ round: 1, seat: 1, diceLeft: [2, 2, 2], claims: [], reveal: null });
    expect([0, 1, 2].map((seat) => liarsDice.seatView(match.state, seat).dice.join())).toEqual(["6,1", "2,3", "5,4"]);
    expect(match.play(claim(2, 6)).told).toEqual(["Ben claims 2 sixes."]);
    expect(match.view).toMatchObject({ seat: 2, claims: [{ seat: 1, count: 2, face: 6 }] });
  });

  it.each([
    [claim(2, 4), 3, 1, "The cups show 3 fours, so Ben loses a die."],
    [claim(3, 4), 3, 1, "The cups show 3 fours, so Ben loses a die."],
    [claim(4, 4), 3, 0, "The cups show 3 fours, so Ada loses a die."],
    [claim(1, 2), 1, 1, "The cups show 1 two, so Ben loses a die."],
    [claim(3, 6), 2, 0, "The cups show 2 sixes, so Ada loses a die."],
  ])("with 4, 1, 4 and 6, a challenge of %j finds %i, and seat %i loses and opens", (made, found, loser, text) => {
    const match = scripted(liarsDice, "d2:1 d6:4,1,4,6", { options: { dice: 2 } }).play(made);
    expect(match.play(CHALLENGE, "d6:2,3,5").told[0]).toBe(`Ben challenges. ${text}`);
    const cups = [
      [4, 1],
      [4, 6],
    ];
    const reveal = { claim: { seat: 0, ...made }, challenger: 1, cups, found, loser };
    expect(match.view).toEqual({ round: 2, seat: loser, diceLeft: [2, 2].with(loser, 1), claims: [], reveal });
  });

  it("passes over seats that are out, and is won by the last with dice", () => {
    const match = scripted(liarsDice, "d4:4 d6:2,2,2,2", { seatCount: 4, options: { dice: 1 } });
    match.play(claim(1, 6)).play(CHALLENGE, "d6:3,3,3");
    expect(match.told[0]).toBe("Ada challenges. The cups show 0 sixes, so Dov loses their last die.");
    const turns = [claim(1, 2), claim(1, 3), claim(2, 3)].map((move) => match.play(move).standing.turn);
    expect(turns).toEqual([1, 2, 0]);
    expect(match.play(CHALLENGE, "d6:5,1").view).toMatchObject({ seat: 1, diceLeft: [0, 1, 1, 0] });
    expect(match.play(claim(1, 5)).play(claim(2, 5)).standing).toEqual({ turn: 1 });
    expect(match.play(CHALLENGE).standing).toEqual({ winner: 2 });
  });

  it("lists the raises from the lowest, and the challenge last", () => {
    const match = scripted(liarsDice, "d2:1 d6:2,2", { options: { dice: 1 } });
    expect(liarsDice.legalMoves(match.state)).toHaveLength(10);
    const raises = [claim(1, 6), claim(2, 2), claim(2, 3), claim(2, 4), claim(2, 5), claim(2, 6)];
    expect(liarsDice.legalMoves(match.play(claim(1, 5)).state)).toEqual([...raises, CHALLENGE]);
    expect(liarsDice.legalMoves(match.play(claim(2, 6)).state)).toEqual([CHALLENGE]);
  });

  const EITHER = 'Give either "count" and "face", or "challenge": true.';
  const RAISE = "A claim must raise 3 fours: a greater count, or the same count and a higher face.";
  it.each([
    [null, CHALLENGE, "There is no claim to challenge yet. Make one."],
    [null, claim(2, 1), "Ones are wild, and cannot be claimed."],
    [null, claim(11, 2), "Only 10 dice are in play."],
    [null, { count: 2 }, EITHER],
    [claim(3, 4), {}, EITHER],
    [claim(3, 4), { challenge: false }, EITHER],
    [claim(3, 4), { ...claim(4, 4), ...CHALLENGE }, EITHER],
    [claim(3, 4), claim(3, 4), RAISE],
    [claim(3, 4), claim(3, 3), RAISE],
    [claim(3, 4), claim(2, 6), RAISE],
  ])("after %j, refuses %j", (last, move, text) => {
    const { match } = startMatch(liarsDice, SEED);
    expect(refusalOf(last ? sendMove(match, last).match : match, move)).toBe(`invalid_move: ${text}`);
  });

  it.each([0, 6, 2.5])("refuses %d dice", (dice) => {
    expect(() => startMatch(liarsDice, SEED, { options: { dice } })).toThrow('"dice"');
  });

  it.each([
    [2, 5],
    [3, 1],
    [6, 5],
  ])("with %i seats of %i dice, can be followed from its seed and moves alone", (seatCount, dice) => {
    const { events, play } = houseMatch(seatCount, dice);
    const roll = diceOf(SEED);
    const left = Array(seatCount).fill(dice);
    const from = (seat) => (left[seat % seatCount] ? seat % seatCount : from(seat + 1));
    const shake = () => left.map((count) => Array.from({ length: count }, () => roll(6)));
    let turn = roll(seatCount) - 1;
    let cups = shake();
    let last = null;
    for (const event of events.filter(({ by }) => by)) {
      expect(event.seat).toBe(turn);
      if (event.move.challenge) {
        const isTrue = cups.flat().filter((die) => die === 1 || die === last.face).length >= last.count;
        const loser = isTrue ? turn : last.seat;
        expect([event.cups, event.loser]).toEqual([cups, loser]);
        left[loser]--;
        turn = from(loser);
        cups = shake();
      } else {
        last = { ...event.move, seat: turn };
        turn = from(turn + 1);
      }
    }
    expect([left.filter(Boolean).length, play.winner]).toEqual([1, turn]);
  });
});

describe("the house at Liar's Dice", () => {
  const turns = [];
  const noting = (state) => {
    turns.push({ state, move: house(state) });
    return turns.at(-1).move;
  };
  for (const seatCount of [2, 3, 4, 5, 6])
    for (const dice of [1, 2, 3, 4, 5]) shareWon(noting, noting, { matches: 2, seatCount, dice });
  const held = ({ cups, seat }, face) => cups[seat].filter((die) => die === face || die === 1).length;

  it("makes only legal moves", () => {
    const isLegal = ({ state, move }) => JSON.stringify(liarsDice.legalMoves(state)).includes(JSON.stringify(move));
    expect(turns.length).toBeGreaterThan(1000);
    expect(turns.filter((turn) => !isLegal(turn))).toEqual([]);
  });

  it("makes the same move whatever the others hold", () => {
    const moves = turns.map(({ state }, turn) => {
      const cups = state.cups.map((cup, seat) =>
        seat === state.seat ? cup : cup.map((die) => ((die + (turn % 5)) % 6) + 1),
      );
      return house({ ...state, cups });
    });
    expect(moves).toEqual(turns.map(({ move }) => move));
  });

  it("sometimes opens with a face of which it holds none", () => {
    const openings = turns.filter(({ state }) => !state.claims.length);
    const share = openings.filter(({ state, move }) => !held(state, move.face)).length / openings.length;
    expect(share).toBeGreaterThan(0.05);
    expect(share).toBeLessThan(0.3);
  });

  it("bluffs with its last die too", () => {
    const states = [2, 3, 4, 5, 6].flatMap((die) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map((round) => ({ round, seat: 0, diceLeft: [1, 1], claims: [], cups: [[die], []] })),
    );
    const bluffs = states.filter((state) => !held(state, house(state).face));
    expect(bluffs.length).toBeGreaterThan(4);
    expect(bluffs.length).toBeLessThan(20);
  });

  it("opens the same dice in different ways, by the order in which they fell", () => {
    const dice = [4, 4, 2, 5, 6];
    const faces = [0, 1, 2, 3, 4].flatMap((cut) => {
      const turned = [...dice.slice(cut), ...dice.slice(0, cut)];
      const state = { round: 1, seat: 0, diceLeft: [5, 5], claims: [] };
      return [turned, turned.toReversed()].map((cup) => house({ ...state, cups: [cup, []] }).face);
    });
    expect(new Set(faces).size).toBeGreaterThan(1);
  });

  it.each([
    [[2, 3, 4], claim(4, 6), true],
    [[6, 6, 6], claim(6, 6), true],
    [[5, 5, 1], claim(3, 5), false],
    [[1, 1, 1], claim(2, 6), false],
  ])("holding %j against three dice, to %j it challenges: %s", (cup, made, challenges) => {
    const state = { round: 1, seat: 0, diceLeft: [3, 3], claims: [{ seat: 1, ...made }], cups: [cup, []] };
    expect("challenge" in house(state)).toBe(challenges);
  });

  it("plays as it did, since stored matches are replayed by it", () => {
    const moves = [houseMatch(2, 3), houseMatch(4, 2)].map(({ events }) =>
      events.flatMap(({ move }) => (move ? (move.challenge ? "!" : `${move.count}x${move.face}`) : [])).join(" "),
    );
    expect(moves).toMatchInlineSnapshot(`
      [
        "1x3 2x4 3x4 3x6 ! 1x3 2x2 2x4 ! 1x6 3x3 !",
        "1x4 1x6 2x5 2x6 3x6 4x6 5x6 ! 1x6 2x6 3x6 4x6 5x6 ! 1x2 1x5 1x6 2x3 2x6 3x6 4x6 ! 1x2 1x6 2x2 2x6 3x6 ! 1x2 1x3 2x3 3x3 ! 1x4 1x5 2x4 ! 1x4 1x5 1x6 !",
      ]
    `);
  });
});
