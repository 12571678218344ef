import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { matchReply } from "../../../shared/api/replies/matches.ts";
import { Dice } from "../../../shared/engine/dice.ts";
import { upTo } from "../../../shared/engine/index.ts";
import { BOXES } from "../../../shared/games/yacht-boxes.ts";
import { dueAt } from "../../../shared/matches/deadlines.ts";
import { catchUp, eventsOf, GAMES, replay, showMatch } from "../../support/games.ts";
import { refusalOf, sendMove, startMatch } from "./matches.ts";

const STRENGTHS = [-1, 0, 1, 2, 3, 4, 5, 6];
const PLACES = upTo(11).map((each) => each - 1);

const SETS_OF_PLACES = upTo(32).map((bits) => upTo(5).filter((place) => bits & (1 << place)));

/** For each game: its options' values, and for each field of each kind of move its legal values and their neighbours. */
const CHOICES = {
  "odd-or-even": [{}, { guess: ["odd", "even", "both"], strength: STRENGTHS }],
  maxi: [{}, { strength: STRENGTHS }],
  bunco: [{}, { strength: STRENGTHS }],
  "monster-trials": [
    { difficulty: ["beginner", "expert"] },
    { target: [-1, 0, 1, 2, 3], attack: ["sword", "arrow", "axe"] },
  ],
  "battle-simulator": [{}, { action: ["claws", "fangs", "meditate", "sword", "charge", "rune"] }],
  "treasure-hunt": [
    { level: ["easy", "medium", "hard"], rival: [false, true] },
    { row: PLACES, col: PLACES },
  ],
  pig: [{ goal: [100, 50] }, { action: ["roll", "hold", "pass"] }],
  "damage-duel": [{}, { weapon: ["dagger", "club", "spear", "axe", "greatsword", "sword"] }],
  yacht: [{}, { keep: [...SETS_OF_PLACES, [5], [0, 0]] }, { box: [...BOXES, "chance"] }],
  "liars-dice": [{ dice: [1, 2] }, { count: upTo(14), face: upTo(8) }, { challenge: [true, false] }],
};

const combinations = (fields) =>
  Object.entries(fields).reduce(
    (all, [field, values]) => all.flatMap((rest) => values.map((value) => ({ ...rest, [field]: value }))),
    [{}],
  );

function frozen(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const stored = (value) => JSON.parse(JSON.stringify(value));
const seeds = fc.uint8Array({ minLength: 32, maxLength: 32 }).map((bytes) => Buffer.from(bytes).toString("hex"));

/** Every change of a whole match. Each is frozen, so whatever changes one in place throws. */
function playOut(game, { seed, options, seats, picks, timeoutAt }) {
  const changes = [frozen(startMatch(game, seed, { options, seats, secondsPerMove: 5 }))];
  for (let { match } = changes[0]; match.status === "playing"; { match } = changes.at(-1)) {
    if (changes.length === timeoutAt) {
      const late = catchUp(match, dueAt(match));
      changes.push(frozen({ match: late, events: eventsOf(late, match.play.seq) }));
    } else {
      const moves = game.legalMoves(match.play.state);
      changes.push(frozen(sendMove(match, moves[picks[changes.length % picks.length] % moves.length])));
    }
  }
  return changes;
}

describe.each(GAMES.offered)("any match of $name", (game) => {
  const [optionValues, ...kindsOfMove] = CHOICES[game.id];
  const plans = fc.record({
    seed: seeds,
    options: fc.constantFrom(...combinations(optionValues)),
    seats: fc.integer({ min: game.minSeats, max: game.maxSeats }),
    picks: fc.array(fc.nat(), { minLength: 1, maxLength: 20 }),
    timeoutAt: fc.nat(12),
    moment: fc.nat(),
  });
  const HIDING = { "treasure-hunt": ["buried"], yacht: ["roll"], "liars-dice": ["round"] }[game.id] ?? [];
  const always = (title, check) =>
    it(title, () => {
      const property = fc.property(plans, (plan) => {
        const changes = playOut(game, plan);
        check({ changes, open: changes[plan.moment % (changes.length - 1)].match, finished: changes.at(-1).match });
      });
      fc.assert(property, { seed: 3, numRuns: ["bunco", "pig", "yacht"].includes(game.id) ? 4 : 40 });
    });

  always("shows views that fit their schema exactly, with hit points in bounds", ({ changes }) => {
    for (const { match, events } of changes) {
      const { view } = matchReply.parse(showMatch(match, events));
      expect(game.schemas.view.parse(view)).toEqual(view);
      for (const fighter of Object.values(view).flat()) {
        if (fighter?.hitPoints === undefined) continue;
        expect(fighter.hitPoints).toBeGreaterThanOrEqual(0);
        expect(fighter.hitPoints).toBeLessThanOrEqual(fighter.maxHitPoints);
        expect(upTo(9)).toContain(fighter.temporary ?? 0);
      }
    }
  });

  always("accepts every listed move and no other", ({ open }) => {
    const outcomes = kindsOfMove.flatMap(combinations).map((move) => ({ move, refusal: refusalOf(open, move) }));
    expect(outcomes.filter(({ refusal }) => !refusal).map(({ move }) => move)).toEqual(
      game.legalMoves(open.play.state),
    );
    expect(outcomes.filter(({ refusal }) => refusal && !refusal.startsWith("invalid_move: "))).toEqual([]);
  });

  always("survives storage, and replays from seed and log to the same state and events", (run) => {
    const told = run.changes.flatMap(({ events }) => events);
    for (const match of [run.open, run.finished]) {
      expect(stored(match)).toStrictEqual(match);
      expect(replay(stored(match)).play).toEqual(match.play);
    }
    expect(eventsOf(run.open)).toEqual(told.slice(0, run.open.play.seq));
    // Hidden rolls join their events at the end.
    const asTold = (event, index) =>
      HIDING.includes(event.type) && !told[index].rolls.length ? { ...event, rolls: [] } : event;
    expect(eventsOf(run.finished).map(asTold)).toEqual(told);
  });

  always("lists, once finished, exactly the dice that its seed gave", ({ finished }) => {
    const rolls = eventsOf(finished).flatMap((event) => event.rolls);
    const dice = new Dice(showMatch(finished, []).seed);
    expect(rolls.map(({ sides }) => dice.roll(sides))).toEqual(rolls);
    expect(dice.position).toBe(finished.play.position);
  });

  always("is told in whole sentences", ({ finished }) => {
    const clumsy =
      /undefined|null|NaN|\ba [aeiou]|\ban [^aeiou]|(?<!\d)1 (hit |temporary hit )?(point|attempt)s| [ ,.]/i;
    const texts = eventsOf(finished).map(({ text }) => text);
    expect(texts.filter((text) => !/^[A-Z].*[.!]$/.test(text) || clumsy.test(text))).toEqual([]);
  });

  always("shows nothing of its seed while open, but the commitment", ({ open }) => {
    const twin = { ...open, seed: "ab".repeat(32), play: { ...open.play, position: open.play.position + 1 } };
    expect({ ...showMatch(twin, []), commitment: "" }).toEqual({ ...showMatch(open, []), commitment: "" });
  });
});

it("two open hunts with the treasure in different places look the same, events included", () => {
  const game = GAMES.offered.find(({ id }) => id === "treasure-hunt");
  const outside = (match) => ({ ...showMatch(match, eventsOf(match)), commitment: "" });
  let compared = 0;
  const levels = fc.constantFrom("easy", "medium", "hard");
  const property = fc.property(seeds, seeds, levels, fc.array(fc.nat(), { minLength: 13 }), (a, b, level, picks) => {
    let twins = [a, b].map((seed) => startMatch(game, seed, { options: { level } }).match);
    for (const pick of picks) {
      if (twins.some(({ status }) => status !== "playing")) return;
      expect(outside(twins[0])).toEqual(outside(twins[1]));
      if (twins[0].play.state.treasure !== twins[1].play.state.treasure) compared++;
      const moves = game.legalMoves(twins[0].play.state);
      twins = twins.map((match) => sendMove(match, moves[pick % moves.length]).match);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
  expect(compared).toBeGreaterThan(200);
});
