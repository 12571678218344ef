import { type ChiSquared, chiSquared, LEAST_EXPECTED, verdictOf } from "../dice-lab/chi-squared.ts";
import { sum } from "../engine/numbers.ts";
import type { Distribution } from "./distribution.ts";

/** How some counts compare with a distribution, by the dice lab's test. */
export interface Fit {
  expected: number[];
  test: ChiSquared | null;
  /** Whether rare results were counted together for the test. */
  isPooled: boolean;
  verdict: string;
}

const NEGLIGIBLE = 1e-18;

interface Group {
  seen: number;
  ways: number;
}

/** Pools results, the rarest first, until each group has `leastWays`. The groups do not depend on what was seen. */
function pooled(results: Group[], leastWays: number): Group[] {
  const groups: Group[] = [];
  for (const { seen, ways } of results.toSorted((one, other) => one.ways - other.ways)) {
    const last = groups.at(-1);
    if (last && last.ways < leastWays) groups[groups.length - 1] = { seen: last.seen + seen, ways: last.ways + ways };
    else groups.push({ seen, ways });
  }
  const [before, last] = groups.slice(-2);
  if (!before || !last || last.ways >= leastWays) return groups;
  return [...groups.slice(0, -2), { seen: before.seen + last.seen, ways: before.ways + last.ways }];
}

/**
 * The exact chance that a count strays from its mean by as much as `seen`. With two groups the chi-squared curve is too
 * rough: it would doubt a fair coin 8 times in 100 after 16 throws.
 */
function binomialTails(seen: number, count: number, chance: number): number {
  const mean = count * chance;
  const odds = chance / (1 - chance);
  let [all, tails] = [0, 0];
  function add(hits: number, term: number): void {
    all += term;
    if (Math.abs(hits - mean) >= Math.abs(seen - mean) - 1e-7) tails += term;
  }
  // Terms are relative to the middle one, and stop when they no longer matter.
  const middle = Math.floor(mean);
  const stepUpFrom = (hits: number): number => (odds * (count - hits)) / (hits + 1);
  for (let hits = middle, term = 1; term > NEGLIGIBLE; hits++) {
    add(hits, term);
    term *= stepUpFrom(hits);
  }
  for (let hits = middle - 1, term = 1; hits >= 0 && term > NEGLIGIBLE; hits--) {
    term /= stepUpFrom(hits);
    add(hits, term);
  }
  return tails / all;
}

/** `subject` names the dice in the verdict, where "Fair dice" would be wrong. */
export function fitOf(observed: readonly number[], { ways, allWays }: Distribution, subject?: string): Fit {
  const count = sum(observed);
  const expected = ways.map((each) => (count * each) / allWays);
  const results = ways.map((each, index) => ({ seen: observed[index] ?? 0, ways: each }));
  const groups = pooled(results, (LEAST_EXPECTED * allWays) / count);
  // Where all results are equally likely, none is rare, and the dice lab's rule for too few holds as it is.
  const isEven = ways.every((each) => each === ways[0]);
  const tested = isEven ? results : groups;
  const test =
    tested.length > 1
      ? chiSquared(
          tested.map(({ seen }) => seen),
          tested.map((group) => (count * group.ways) / allWays),
        )
      : null;
  if (!test) {
    const need = isEven ? `${LEAST_EXPECTED * ways.length} rolls, and has ${count}` : "more rolls";
    return { expected, test, isPooled: false, verdict: `Too few to judge. The test needs ${need}.` };
  }
  const [first] = tested as [Group];
  if (tested.length === 2) test.p = binomialTails(first.seen, count, first.ways / allWays);
  return { expected, test, isPooled: tested.length < ways.length, verdict: verdictOf(test, subject) };
}
