import { sum } from "../engine/numbers.ts";
import { type ChiSquared, chiSquared, LEAST_EXPECTED, verdictOf } from "./chi-squared.ts";
import { facesOf, waysToShow } from "./die-kinds.ts";
import { kindsIn, type RollCounts, stagesOf } from "./roll-counts.ts";

/** The dice lab's results for one kind of die: observed and expected counts by face, and a test of fairness. */
export interface Finding {
  kind: string;
  rolls: number;
  faces: number[];
  observed: number[];
  expected: number[];
  /** How `observed` grew: its value after more and more rolls, ending with the present one. */
  settling: number[][];
  test: ChiSquared | null;
  verdict: string;
}

/** Each step of `settling` has this many times the rolls of the one before, so that the steps stay few in a large room. */
const GROWTH = 1.3;

function settlingOf(members: readonly RollCounts[], kind: string): number[][] {
  const steps: number[][] = [];
  let total: number[] = [];
  for (const member of members) {
    const earlier = total;
    for (const stage of stagesOf(member, kind)) {
      total = stage.map((count, index) => count + (earlier[index] ?? 0));
      if (sum(total) >= GROWTH * sum(steps.at(-1) ?? [])) steps.push(total);
    }
  }
  return sum(steps.at(-1) ?? []) === sum(total) ? steps : [...steps, total];
}

function findingOf(members: readonly RollCounts[], kind: string): Finding {
  const faces = facesOf(kind);
  const settling = settlingOf(members, kind);
  const observed = settling.at(-1) ?? [];
  const rolls = sum(observed);
  const ways = faces.map((face) => waysToShow(kind, face));
  const allWays = sum(ways);
  const expected = ways.map((each) => (rolls * each) / allWays);
  const test = chiSquared(observed, expected);
  const verdict = test
    ? verdictOf(test)
    : `Too few to judge. The test needs ${LEAST_EXPECTED * allWays} rolls, and has ${rolls}.`;
  return { kind, rolls, faces, observed, expected, settling, test, verdict };
}

/** Adds up several players' counts into one finding for each kind of die, the most rolled kind first. */
export function findingsOf(members: readonly RollCounts[]): Finding[] {
  const findings = [...new Set(members.flatMap(kindsIn))].map((kind) => findingOf(members, kind));
  return findings.sort((one, other) => other.rolls - one.rolls || one.faces.length - other.faces.length);
}
