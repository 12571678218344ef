import * as z from "zod/mini";
import {
  counted,
  defineGame,
  fields,
  flag,
  pick,
  soloStanding,
  type Table,
  upTo,
  wholeNumber,
  word,
} from "../engine/index.ts";

const LEVEL_IDS = ["easy", "medium", "hard"] as const;
const LEVELS = { easy: { side: 3, attempts: 4 }, medium: { side: 5, attempts: 7 }, hard: { side: 9, attempts: 13 } };
/** With clues: the attempts, and up to how many steps away a miss is warm. One step away is hot. */
const CLUE_LEVELS = {
  easy: { attempts: 3, warm: 3 },
  medium: { attempts: 4, warm: 2 },
  hard: { attempts: 6, warm: 5 },
};
const CLUES = ["hot", "warm", "cold"] as const;
const DIGGERS = ["player", "rival"] as const;

const options = fields({
  level: z._default(word(LEVEL_IDS), "easy"),
  rival: z._default(flag, false),
  clues: z.optional(flag),
});
const move = fields({ row: wholeNumber(0), col: wholeNumber(0) });
const cell = { row: z.int(), col: z.int() };
const view = z.object({
  level: z.enum(LEVEL_IDS),
  rival: z.boolean(),
  /** Only with clues: the most steps, along rows and columns, at which a miss is hot or warm. */
  bands: z.optional(z.object({ hot: z.int(), warm: z.int() })),
  side: z.int(),
  attempts: z.int(),
  attemptsLeft: z.int(),
  /** A string for each row: "." undug, "X" a miss, and once the match is over "T". */
  map: z.array(z.string()),
  digs: z.array(z.object({ ...cell, digger: z.enum(DIGGERS), clue: z.optional(z.enum(CLUES)) })),
  treasure: z.nullable(z.object(cell)),
  score: z.int(),
});

export type TreasureHuntOptions = z.infer<typeof options>;
export type Cell = z.infer<typeof move>;
export type TreasureHuntView = z.infer<typeof view>;
export type TreasureHuntFact =
  | { type: "buried" }
  | ({ type: "dig"; digger: Digger; found: boolean; attemptsLeft: number; clue?: Clue } & Cell)
  | ({ type: "reveal"; score: number } & Cell);

export type Clue = (typeof CLUES)[number];
type Digger = (typeof DIGGERS)[number];

/** Cells are numbered in reading order. */
interface State extends TreasureHuntOptions {
  treasure: number;
  dug: Record<Digger, number[]>;
}

const sideOf = (state: State): number => LEVELS[state.level].side;
const cellAt = (state: State, index: number): Cell => ({
  row: Math.floor(index / sideOf(state)),
  col: index % sideOf(state),
});
const isDug = ({ dug }: State, index: number): boolean => dug.player.includes(index) || dug.rival.includes(index);
const undug = (state: State): number[] => upTo(sideOf(state) ** 2).filter((index) => !isDug(state, index));
const foundBy = (state: State, digger: Digger): boolean => state.dug[digger].includes(state.treasure);
const attemptsOf = ({ level, clues }: TreasureHuntOptions): number => (clues ? CLUE_LEVELS : LEVELS)[level].attempts;
const attemptsLeft = (state: State): number =>
  attemptsOf(state) - state.dug.player.filter((index) => index !== state.treasure).length;
const scoreOf = (state: State): number => (foundBy(state, "player") ? sideOf(state) * attemptsLeft(state) : 0);
const boardOf = (clues: boolean | undefined, name: string): string => `treasure-hunt-${clues ? "clues-" : ""}${name}`;

/** The clue for a dig that missed, if clues are on. The rival's digs give none. */
function clueAt(state: State, digger: Digger, index: number): { clue?: Clue } {
  if (!state.clues || digger === "rival" || index === state.treasure) return {};
  const [dug, treasure] = [cellAt(state, index), cellAt(state, state.treasure)];
  const steps = Math.abs(dug.row - treasure.row) + Math.abs(dug.col - treasure.col);
  if (steps === 1) return { clue: "hot" };
  return { clue: steps <= CLUE_LEVELS[state.level].warm ? "warm" : "cold" };
}

function dig(state: State, digger: Digger, index: number, table: Table<TreasureHuntFact>): State {
  const next = { ...state, dug: { ...state.dug, [digger]: [...state.dug[digger], index] } };
  const { row, col } = cellAt(state, index);
  const found = index === state.treasure;
  const left = attemptsLeft(next);
  const who = digger === "player" ? table.nameOf(0) : "The rival";
  const clueField = clueAt(state, digger, index);
  const outcome = found ? "strikes the chest!" : `finds only sand.${clueField.clue ? ` It is ${clueField.clue}.` : ""}`;
  const cost = left ? `That leaves ${counted(left, "attempt")}.` : "That was the last attempt.";
  const text = `${who} digs at row ${row}, column ${col} and ${outcome}${digger === "player" && !found ? ` ${cost}` : ""}`;
  table.tell(text, { type: "dig", digger, row, col, found, attemptsLeft: left, ...clueField });
  return next;
}

export default defineGame<TreasureHuntOptions, State, Cell, TreasureHuntView, TreasureHuntFact>({
  id: "treasure-hunt",
  name: "Treasure Hunt",
  minSeats: 1,
  maxSeats: 1,
  forChips: false,
  schemas: { options, move, view },

  start({ level, rival, clues }, table) {
    const { side } = LEVELS[level];
    const attempts = attemptsOf({ level, rival, clues });
    const treasure = pick(table, upTo(side ** 2));
    const text = `A chest lies buried on a ${side} × ${side} map. ${table.nameOf(0)} has ${attempts} attempts.`;
    table.tell(text, { type: "buried" }, "secret");
    return { level, rival, ...(clues && { clues }), treasure, dug: { player: [], rival: [] } };
  },

  standing: (state) => soloStanding(foundBy(state, "player"), foundBy(state, "rival") || attemptsLeft(state) === 0),

  legalMoves: (state) => undug(state).map((index) => cellAt(state, index)),

  whyNot: (state, { row, col }) =>
    Math.max(row, col) >= sideOf(state)
      ? `Row ${row}, column ${col} is off the map. Rows and columns run from 0 to ${sideOf(state) - 1}.`
      : `Row ${row}, column ${col} is already dug. Choose another cell.`,

  houseMove: (state, table) => cellAt(state, pick(table, undug(state))),

  play(state, { row, col }, table) {
    const next = dig(state, "player", row * sideOf(state) + col, table);
    const rivalDigs = state.rival && !foundBy(next, "player") && attemptsLeft(next) > 0;
    return rivalDigs ? dig(next, "rival", pick(table, undug(next)), table) : next;
  },

  close(state, table) {
    const { row, col } = cellAt(state, state.treasure);
    const score = scoreOf(state);
    const text = `The treasure was at row ${row}, column ${col}.${score ? ` It is worth ${score} points.` : ""}`;
    table.tell(text, { type: "reveal", row, col, score });
  },

  view(state, over) {
    const side = sideOf(state);
    const mark = (index: number): string => (over && index === state.treasure ? "T" : isDug(state, index) ? "X" : ".");
    return {
      level: state.level,
      rival: state.rival,
      ...(state.clues && { bands: { hot: 1, warm: CLUE_LEVELS[state.level].warm } }),
      side,
      attempts: attemptsOf(state),
      attemptsLeft: attemptsLeft(state),
      map: upTo(side).map((row) =>
        upTo(side)
          .map((col) => mark(row * side + col))
          .join(""),
      ),
      digs: DIGGERS.flatMap((digger) =>
        state.dug[digger].map((index) => ({ ...cellAt(state, index), digger, ...clueAt(state, digger, index) })),
      ),
      treasure: over ? cellAt(state, state.treasure) : null,
      score: scoreOf(state),
    };
  },

  variants: ["clues"],

  boards: [false, true].flatMap((clues) => [
    { id: boardOf(clues, "score"), field: "score" as const },
    ...LEVEL_IDS.map((level) => ({ id: boardOf(clues, `time-${level}`), field: "milliseconds" as const })),
  ]),

  marks: (state, { milliseconds, unaided }) => ({
    [boardOf(state.clues, "score")]: scoreOf(state),
    ...(unaided && { [boardOf(state.clues, `time-${state.level}`)]: milliseconds }),
  }),
});
