import { sum } from "../engine/numbers.ts";

export interface ChiSquared {
  statistic: number;
  degrees: number;
  /** The p-value: the chance that fair dice would differ from the expected counts by at least as much. */
  p: number;
}

/** The chi-squared test is unreliable if any face's expected count is below this. */
export const LEAST_EXPECTED = 5;

/** The upper tail of the chi-squared distribution, by the series for the incomplete gamma function. */
export function chanceOfAtLeast(statistic: number, degrees: number): number {
  if (statistic <= 0) return 1;
  const [shape, half] = [degrees / 2, statistic / 2];
  // Terms are kept as logarithms, because the first ones underflow for a large statistic.
  let logTerm = shape * Math.log(half) - half - (degrees % 2 ? Math.log(Math.PI) / 2 : 0);
  for (let factor = shape; factor > 0; factor--) logTerm -= Math.log(factor);
  let below = 0;
  for (let next = shape + 1; next <= half + 1 || logTerm > -40; next++) {
    below += Math.exp(logTerm);
    logTerm += Math.log(half / next);
  }
  return Math.max(0, 1 - below);
}

/** Pearson's test of fit. Null if there are too few rolls for it. */
export function chiSquared(observed: readonly number[], expected: readonly number[]): ChiSquared | null {
  if (Math.min(...expected) < LEAST_EXPECTED) return null;
  const statistic = sum(expected.map((count, face) => ((observed[face] ?? 0) - count) ** 2 / count));
  const degrees = expected.length - 1;
  return { statistic, degrees, p: chanceOfAtLeast(statistic, degrees) };
}

export const ROLL_MORE = "Roll more, and see whether it lasts.";

export function verdictOf({ p }: ChiSquared, subject = "Fair dice"): string {
  const often = (times: string): string => `${subject} stray this far, or further, ${times}.`;
  const inHundred = often(`about ${Math.min(99, Math.round(p * 100))} times in 100`);
  if (p >= 0.05) return `Ordinary. ${inHundred}`;
  if (p >= 0.015) return `A little unusual. ${inHundred}`;
  const rarely =
    p < 0.001 ? "less than once in 1,000" : `about once in ${Number((1 / p).toPrecision(1)).toLocaleString("en")}`;
  return `Unusual. ${often(rarely)} ${ROLL_MORE}`;
}
