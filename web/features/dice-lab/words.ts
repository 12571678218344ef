import { TOTALS } from "../../../shared/dice-lab/die-kinds.ts";
import type { Finding } from "../../../shared/dice-lab/findings.ts";

export const numeral = (value: number, places = 0): string =>
  value.toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places });

export const dieName = ({ kind, faces }: Finding): string =>
  kind === TOTALS ? "Totals of two dice" : `${faces.length}-sided die`;

export const unitOf = ({ kind }: Finding): string => (kind === TOTALS ? "throw" : "roll");

export const rollsIn = (finding: Finding): string =>
  `${numeral(finding.rolls)} ${unitOf(finding)}${finding.rolls === 1 ? "" : "s"}`;
