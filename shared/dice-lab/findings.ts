import { sum } from "../engine/numbers.ts";
import { type ChiSquared, chiSquared, LEAST_EXPECTED, verdictOf } from "./chi-squared.ts";
import { facesOf, waysToShow } from "./die-kinds.ts";
import { kindsIn, type RollCounts, stagesOf } from "./roll-counts.ts";

/** What the lab says of one kind of die. */
export interface Finding {
  kind: string;
  rolls: number;
  faces: number[];
  observed: number[];
  expected: number[];
  /** Earlier values of `observed`, from the first rolls up to the present one. */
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
    : `Too few to judge. The test needs ${LEAST_EXPECTED * allWays}, and has ${rolls}.`;
  return { kind, rolls, faces, observed, expected, settling, test, verdict };
}

/** Adds up the members one after another. The most rolled kind comes first. */
export function findingsOf(members: readonly RollCounts[]): Finding[] {
  const findings = [...new Set(members.flatMap(kindsIn))].map((kind) => findingOf(members, kind));
  return findings.sort((one, other) => other.rolls - one.rolls || one.faces.length - other.faces.length);
}
