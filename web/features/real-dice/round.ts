// A round at real tables, as every format describes it to the screens in this folder.

import type { ComponentChildren } from "preact";
import type { BodyOf } from "../../../shared/api/routes/index.ts";
import { describeEntry } from "../../../shared/contests/describe-entry.ts";
import type { TableReply } from "../../../shared/contests/rounds-reply.ts";
import { sum } from "../../../shared/engine/numbers.ts";
import { listed } from "../../../shared/engine/words.ts";
import { isolated } from "../../ui/name-text.ts";

export interface RealTable extends TableReply {
  title: string;
  isHead?: boolean;
  /** By seat, what to show before and after the name. */
  badges?: ComponentChildren[];
  notes?: ComponentChildren[];
}

export interface RealRound {
  number: number;
  isLast: boolean;
  tables: RealTable[];
  /** The seats of each side of a table. */
  sides: number[][];
  /** How many tables have yet to give a result. */
  awaited: number;
  /** For a format that counts more than who won. It is a hook, which the result's dialog calls. */
  useExtraFields?(tap: Tap, round: RealRound): ExtraFields;
}

/** Whether each side is one player. */
export const areSingles = (sides: number[][]): boolean => sides.every(({ length }) => length === 1);

/** What to tap at a table. */
export const winnerNoun = ({ sides }: RealRound): string => (areSingles(sides) ? "winner" : "winners");

/** A tap on the winners of a table, as that table then stood. */
export interface Tap {
  table: RealTable;
  winners: number[];
}

/** What a format adds to the dialog in which a result is entered. */
export interface ExtraFields {
  fields: ComponentChildren;
  /** What to send with the winners. Undefined while there is nothing to fill in. */
  values?: Partial<BodyOf<"POST /api/contests/{id}/results">>;
  onSaved(): void;
}

/** A ghost fills a seat that nobody holds. It cannot be mistaken for a person, whose name never has a digit. */
export const isGhost = (name = ""): boolean => /^Ghost \d+$/.test(name);

export const hasWon = ({ winners }: RealTable, side: number[]): boolean => side.some((seat) => winners.includes(seat));

/** Undefined at a table whose points were not counted. */
export function pointsOf({ points }: RealTable, side: number[]): number | undefined {
  return points.some(Boolean) ? sum(side.map((seat) => points[seat] ?? 0)) : undefined;
}

/** For a `Sentence`. */
export const namesOf = ({ names }: RealTable, side: number[]): string =>
  listed(side.map((seat) => isolated(names[seat])));

/** For a `Sentence`. */
export const describeResult = (table: RealTable): string => describeEntry(table, table.names.map(isolated));
