import { MEASURES } from "../../../shared/coach/measures.ts";
import { signed } from "../../../shared/coach/wording.ts";
import { inAWord, type Judgement } from "../../../shared/reports/judgement.ts";
import type { ReportRow } from "../../../shared/reports/rows.ts";

type Measure = Judgement["measure"];

export interface Column {
  heading: string;
  /** Added to the heading in a file, where the figures have no sign of their unit. */
  unit?: string;
  figureOf(row: ReportRow): number | undefined;
  show?(figure: number): string;
}

const UNITS = { chance: "percentage points of the chance to win", total: "points" };

export const CAN_PASS_100 = "Both are sums over the moves, so they can pass 100%.";

export const HOW_TO_READ: Record<Measure, string> = {
  chance: `"Choices cost" is how much chance of winning the player gave up in an average match. "Luck gave" is how much the dice added or took away. ${CAN_PASS_100}`,
  total: `"Choices cost" is how many points the player gave up in an average match. "Luck gave" is how many the dice added or took away.`,
};

const toTenths = (figure: number): number => Math.round(figure * 10) / 10 || 0;

const shownPart = (judgement: Judgement, part: "cost" | "luck"): number =>
  toTenths(judgement[part] * MEASURES[judgement.measure].scale);
const showCost = (figure: number, measure: Measure): string => figure.toFixed(1) + MEASURES[measure].sign;
const showLuck = (figure: number, measure: Measure): string => signed(figure * 10) + MEASURES[measure].sign;

/** One match's judgement, as a line of a player's history. */
export function sentenceOn(judgement: Judgement): string {
  const { measure } = judgement;
  const [cost, luck] = [
    showCost(shownPart(judgement, "cost"), measure),
    showLuck(shownPart(judgement, "luck"), measure),
  ];
  return `Choices cost ${cost}${measure === "chance" ? "" : " points"}, and luck gave ${luck}.`;
}

export function verdictOf({ played, judgement }: ReportRow): string {
  if (judgement) return inAWord(judgement);
  return played ? "No match to judge" : "Has not played";
}

function coachColumns(measure: Measure): Column[] {
  const column = (heading: string, part: "cost" | "luck", show: typeof showCost): Column => ({
    heading,
    unit: `${UNITS[measure]} a match`,
    figureOf: ({ judgement }) => judgement && shownPart(judgement, part),
    show: (figure) => show(figure, measure),
  });
  return [column("Choices cost", "cost", showCost), column("Luck gave", "luck", showLuck)];
}

const MATCHES: Column = { heading: "Matches", figureOf: ({ played }) => played };
const WINS: Column = { heading: "Won", figureOf: ({ wins }) => wins };
const SCORE: Column = {
  heading: "Average score",
  figureOf: ({ averageScore }) => averageScore && toTenths(averageScore),
  show: (figure) => figure.toFixed(1),
};

/** The columns after the name. */
export function columnsFor(rows: readonly ReportRow[], hasWins: boolean, measure: Measure | undefined): Column[] {
  return [
    MATCHES,
    ...(hasWins ? [WINS] : []),
    ...(rows.some(({ averageScore }) => averageScore !== undefined) ? [SCORE] : []),
    ...(measure ? coachColumns(measure) : []),
  ];
}

export function csvOf(
  rows: readonly ReportRow[],
  columns: readonly Column[],
  isJudged: boolean,
): (string | number)[][] {
  const headings = columns.map(({ heading, unit }) => (unit ? `${heading} (${unit})` : heading));
  return [
    ["Player", ...headings, ...(isJudged ? ["Matches judged", "Verdict"] : [])],
    ...rows.map((row) => [
      row.name,
      ...columns.map(({ figureOf }) => figureOf(row) ?? ""),
      ...(isJudged ? [row.judged, verdictOf(row)] : []),
    ]),
  ];
}
