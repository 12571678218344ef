import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { describe, expect, it } from "vitest";
import { showMatch } from "../../shared/api/replies/matches.ts";
import { reenact } from "../../shared/engine/check.ts";
import { Dice } from "../../shared/engine/dice.ts";
import { showBeat } from "../../shared/engine/story.ts";
import { BUILT_IN_GAMES } from "../../shared/games/index.ts";
import partyBunco from "../../shared/games/party-bunco.ts";
import { startMatch as deal, takeStep } from "../../shared/matches/match.ts";
import { momentAt } from "../../web/features/matches/moment.ts";
import { PlainBoard } from "../../web/features/matches/plain-board.tsx";
import { startMatch } from "../shared/games/matches.ts";
import { seededBytes } from "../support/hall.ts";

const OPTIONS = {
  "monster-trials": [{ difficulty: "beginner" }, { difficulty: "expert" }],
  "treasure-hunt": [{ level: "easy" }, { level: "medium", rival: true }, { level: "hard", rival: true }],
  pig: [{ goal: 50 }, { goal: 100 }],
  "liars-dice": [{ dice: 5 }, { dice: 2 }, { dice: 2 }, { dice: 2 }, { dice: 1 }],
};
/** Fewer of the games whose matches have hundreds of beats. */
const MATCHES = { bunco: 4, pig: 4, "treasure-hunt": 8, yacht: 4, "liars-dice": 5 };
/** Each match has a timeout as every third step. It meets one of these on the way, or none. */
const UPSETS = [undefined, "leave", "expire", "autoplay"];

function playWithUpsets(game, number) {
  const seed = seededBytes(number)(32).toString("hex");
  const dice = new Dice(seed, 5000);
  const seats = game.minSeats + (number % (game.maxSeats - game.minSeats + 1));
  const choices = OPTIONS[game.id] ?? [{}];
  const upset = UPSETS[number % UPSETS.length];
  const upsetAt = 1 + (Math.floor(number / UPSETS.length) % 4);
  const reports = [startMatch(game, seed, { seats, options: choices[number % choices.length] })];
  for (let { match } = reports[0]; match.status === "playing"; { match } = reports.at(-1)) {
    const index = dice.roll(100).value % game.legalMoves(match.play.state).length;
    const usual = (reports.length + number) % 3 ? "move" : "timeout";
    const mayUpset = reports.length === upsetAt && (upset !== "autoplay" || seats > 1);
    const kind = (mayUpset && upset) || usual;
    reports.push(takeStep(game, match, { kind, index, seat: match.play.turn }, reports.length * 1000));
  }
  return reports;
}

/** One round at a Bunco night. `script` has the steps that come first, and the rest are moves or the house's ticks. */
function playAtParty(number, head, script, away) {
  const seed = seededBytes(number)(32).toString("hex");
  const { match: table } = startMatch(partyBunco, seed, { options: { target: 1 + (number % 6), head } });
  const seats = table.seats.map((seat, index) => ({ ...seat, away: away.includes(index) || undefined }));
  const reports = [deal(partyBunco, { ...table, seats }, 0)];
  for (let { match } = reports[0]; match.status === "playing"; { match } = reports.at(-1)) {
    const step = script[reports.length - 1] ?? { kind: match.play.pause ? "tick" : "move" };
    reports.push(takeStep(partyBunco, match, { index: 0, ...step }, reports.length * 1000));
  }
  return reports;
}

/** What a board is given at each beat: as a player sees it arrive, and then in the replay, with its secrets. */
function* propsOfEveryBeat(game, reports) {
  const story = [];
  const beats = [];
  for (const report of reports) {
    const match = showMatch(game, report);
    story.push(...report.events);
    beats.push(...report.beats.map((beat) => showBeat(game, beat)));
    const player = { name: "Ada", chips: 100, records: {} };
    const legalMoves = match.turn === null ? [] : game.legalMoves(report.match.play.state);
    const seated = { match, player, legalMoves, play: match.turn === null ? null : () => {} };
    for (const { seq, state } of report.beats) {
      const seatViews = [game.seatView?.(state, 0)];
      yield { ...momentAt(story, beats, seq), ...seated, seatViews, caughtUp: seq === match.seq };
    }
  }
  const match = showMatch(game, reports.at(-1));
  const replay = reenact(game, match, story);
  expect(replay.beats.map(({ seq }) => seq)).toEqual(beats.map(({ seq }) => seq));
  const watching = { match, player: null, legalMoves: [], play: null, caughtUp: true };
  for (const { seq, seatViews = [] } of replay.beats)
    yield { ...momentAt(replay.events, replay.beats, seq), ...watching, seatViews };
}

/** Gives the types of the events that were drawn. */
async function drawEveryBeat(game, matches) {
  const { Board } = (await import(`../../web/games/${game.id}/view.tsx`)).default;
  const told = new Set();
  for (const [number, reports] of matches.entries()) {
    for (const props of propsOfEveryBeat(game, reports)) {
      for (const { type } of props.latest) told.add(type);
      const html = [Board, PlainBoard].map((board) => renderToString(h(board, props))).join();
      expect(html, `match ${number}, event ${props.story.length}`).not.toMatch(/undefined|NaN|\[object|\bnull\b/);
    }
  }
  return [...told];
}

describe("every beat of seeded matches, with timeouts, autoplay, leaving and expiry", () => {
  it.each(BUILT_IN_GAMES)("is drawn by $name's board and by the plain one", async (game) => {
    const matches = Array.from({ length: MATCHES[game.id] ?? 16 }, (_, number) => playWithUpsets(game, number));
    const upsets = ["timeout", "leave", "expire", "result", ...(game.maxSeats > 1 ? ["autoplay"] : [])];
    expect(await drawEveryBeat(game, matches)).toEqual(expect.arrayContaining(upsets));
  });

  it("is drawn at a Bunco night, with the bell, absent players, the house's pace and an early end", async () => {
    const [move, timeout, bell, call] = ["move", "timeout", "bell", "call"].map((kind) => ({ kind }));
    const allAway = [0, 1, 2, 3];
    const tables = [
      [true, []],
      [true, [], allAway],
      [true, [move, call]],
      [false, [bell]],
      [false, [bell], allAway],
      [false, [move, timeout, { kind: "resume", seat: 0 }, move, bell], [0]],
      [false, [move, move, call]],
    ];
    const matches = tables.map(([head, script, away = []], number) => playAtParty(number, head, script, away));
    expect(matches[1].at(-1).events[0].by).toBe("house");
    const types = ["away", "resume", "timeout", "bell", "level", "call", "round", "result"];
    expect(await drawEveryBeat(partyBunco, matches)).toEqual(expect.arrayContaining(types));
  });
});
