import { expect, it } from "vitest";
import { beatPause, nextRead, nextRenewal } from "../../web/state/match-pace.ts";

const inSeconds = (seconds) => new Date(seconds * 1000).toISOString();

it.each([
  ["nobody awaited, no countdown", null, false, 0, undefined],
  ["nobody awaited: once, just after the deadline", inSeconds(60), false, 0, 60_500],
  ["a clock that is a year slow", inSeconds(31_536_000), false, 0, 2 ** 31 - 1],
  ["someone awaited", inSeconds(60), true, 0, 1000],
  ["ten quiet reads", null, true, 10, 1000],
  ["eleven quiet reads", null, true, 11, 1200],
  ["a long silence", null, true, 5000, 5000],
  ["a deadline before the next poll", inSeconds(2), true, 50, 2500],
  ["a deadline that the hall has yet to reach", inSeconds(-3), false, 1, 1000],
])("the next read of a match: %s", (_, dueAt, awaitsOthers, quiet, delay) => {
  expect(nextRead({ dueAt }, awaitsOthers, quiet, 0)).toBe(delay);
});

it.each([
  [null, 1, 750],
  [null, 100, 70],
  [5, 10, 125],
])("with a countdown of %s seconds, each of %i events is shown for %i ms", (secondsPerMove, events, pause) => {
  expect(beatPause({ secondsPerMove }, events)).toBe(pause);
});

it("a silent match is asked for less and less often, but twice in a countdown", () => {
  const renewals = (secondsPerMove) => [0, 1, 9].map((quiet) => nextRenewal({ secondsPerMove }, quiet));
  expect(renewals(null)).toEqual([10_000, 20_000, 60_000]);
  expect(renewals(5)).toEqual([2500, 2500, 2500]);
});
