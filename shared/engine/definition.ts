import { type Game, rulesVersionOf } from "./game.ts";

/** A match's log writes a seat's number as one digit, which limits the seats to ten. */
export const MOST_SEATS = 10;
export const GAME_ID = /^(?=.{1,40}$)[a-z][a-z\d]*(-[a-z\d]+)*$/;
const NEEDED = ["start", "standing", "legalMoves", "play", "view"] as const;

const OPTIONAL = ["seatView", "secretMove", "scores"] as const;

const isWithin = (value: number, low: number, high: number): boolean =>
  Number.isInteger(value) && value >= low && value <= high;

/** What is wrong with a game's definition, which may come from a file that no type checker has seen. */
export function flawIn(game: Game): string | undefined {
  if (typeof game !== "object" || !game) return "its default export must be defineGame({ … })";
  const { id, name, minSeats, maxSeats, forChips, boards = [], earlierRules = [] } = game;
  if (typeof id !== "string" || !GAME_ID.test(id)) {
    return '"id" must be up to 40 lower-case letters, digits and hyphens, such as "high-roll"';
  }
  if (typeof name !== "string" || !name.trim()) return '"name" must be text';
  if (!isWithin(minSeats, 1, MOST_SEATS) || !isWithin(maxSeats, minSeats, MOST_SEATS)) {
    return `"minSeats" and "maxSeats" must be whole numbers from 1 to ${MOST_SEATS}, the smaller first`;
  }
  if (typeof forChips !== "boolean") return '"forChips" must be true or false';
  if (!isWithin(rulesVersionOf(game), 1, Infinity)) return '"rulesVersion" must be a whole number from 1';

  const missing = [...NEEDED, ...OPTIONAL.filter((member) => game[member] !== undefined)].find(
    (member) => typeof game[member] !== "function",
  );
  if (missing) return `"${missing}" must be a function`;

  if (game.variants?.some((variant) => !GAME_ID.test(`${id}-${variant}`))) {
    return '"variants" must be the names of options, in lower case';
  }
  for (const board of boards) {
    if (!GAME_ID.test(board.id) || !board.id.startsWith(`${id}-`) || board.id.endsWith("-wins")) {
      return `the board "${board.id}" must have an id such as "${id}-score", which does not end in "-wins"`;
    }
    if (game.scores && board.id === `${id}-best`)
      return `"scores" gives the board "${board.id}". Take it out of "boards"`;
    if (board.field !== "score" && board.field !== "milliseconds") {
      return `the board "${board.id}" must have the field "score" or "milliseconds"`;
    }
  }

  const versions = new Set<number>();
  for (const earlier of earlierRules) {
    const flaw = flawIn(earlier);
    if (flaw) return `in "earlierRules", ${flaw}`;
    const version = rulesVersionOf(earlier);
    if (earlier.id !== id || version >= rulesVersionOf(game) || versions.has(version)) {
      return `each of "earlierRules" must have the id "${id}" and a lower "rulesVersion" of its own`;
    }
    versions.add(version);
  }
}
