import { readLink } from "../../../shared/workshop/link.ts";
import { policyOf, solvePairing } from "../../../shared/workshop/pig-strategies.ts";

export const seedNumbered = (number) => number.toString(16).padStart(64, "0");

export const trialOf = (dice, count) => readLink(`#/workshop/roll?dice=${dice}&count=${count}`);

/** Runs `solvePairing` to its end. */
export function solved(one, other, goal) {
  const solving = solvePairing(one, other, goal);
  for (;;) {
    const step = solving.next();
    if (step.done) return step.value;
  }
}

/** The first strategy's exact chances against the second. */
export const chancesOf = ({ strategies: [one, other], goal }) =>
  solved(policyOf(one, goal), policyOf(other, goal), goal);
