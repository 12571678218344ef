import { legalMovesOf } from "../../shared/engine/dealer.ts";
import type { Game, Table } from "../../shared/engine/game.ts";
import { indexOfMove } from "../../shared/engine/moves.ts";

/** The message completes "The game …". The `cause`, if any, has a stack that leads to the game's own line. */
export class BrokenRule extends Error {}

const METHODS = [
  "start",
  "standing",
  "legalMoves",
  "houseMove",
  "housePause",
  "bell",
  "play",
  "close",
  "view",
  "seatView",
  "secretMove",
  "scores",
  "marks",
] as const;
const TAKES_TABLE = new Set<Method>(["start", "houseMove", "play", "close"]);
const MOST_TABLE_USES = 100_000;
const FROZEN = /read.only property|not extensible|Cannot (delete|redefine) property/;

type Method = (typeof METHODS)[number];
type AnyTable = Table<{ type: string }>;

interface RecordedCall {
  method: Method;
  move: number;
  /** The call's arguments, except the `Table`. */
  given: unknown[];
  table?: AnyTable;
  rolls: number[];
  /** Everything that the call did, as JSON: its result, the dice that it rolled, and the events that it told. */
  effect: string;
}

/**
 * Wraps a game for one match. It records each call from the engine, and throws `BrokenRule` when the game breaks its
 * contract.
 */
export class Watcher {
  /** The wrapped game, to pass to the engine. */
  readonly game: Game;
  /** How many moves have begun, the house's too. */
  move = 0;
  /** The method that was entered and has not returned. */
  running: Method | undefined;
  readonly #calls: RecordedCall[] = [];
  /** Caches the latest `legalMoves` call. The engine repeats it for one state, and checking it once is enough. */
  #latestMoves: { state: unknown; moves: unknown } | undefined;

  constructor(game: Game) {
    const watched = METHODS.filter((method) => game[method]).map((method) => [
      method,
      (...given: unknown[]) => this.#watch(game, method, given),
    ]);
    this.game = { ...game, ...Object.fromEntries(watched) };
  }

  /**
   * Repeats every recorded call on a fresh copy of the game, in reverse order, with the state passed through JSON. A
   * game that keeps anything outside its state then gives a different result.
   */
  repeatOn(copy: Game): void {
    for (const { method, move, given, table, rolls, effect } of this.#calls.toReversed()) {
      this.move = move;
      const [state, ...rest] = given;
      const sameDice = table && { ...table, roll: () => rolls.shift() ?? 1, tell() {} };
      const again = this.#call(copy, method, [JSON.parse(JSON.stringify(state)), ...rest], sameDice);
      if (again.effect === effect) continue;
      throw new BrokenRule(
        `is impure: ${method}() gave another result for the same input and dice. Keep all that varies in the state, ` +
          "not in a variable of the module, and compare its parts by value",
      );
    }
  }

  #watch(game: Game, method: Method, given: unknown[]): unknown {
    const latest = this.#latestMoves;
    if (method === "legalMoves" && latest && latest.state === given[0]) return latest.moves;
    const story = TAKES_TABLE.has(method) ? (given.pop() as AnyTable) : undefined;
    const table = story && {
      seatCount: story.seatCount,
      nameOf: story.nameOf.bind(story),
      roll: story.roll.bind(story),
      tell: story.tell.bind(story),
    };
    if (method === "play") this.move++;
    const { result, rolls, effect } = this.#call(game, method, deepFreeze(given), table);
    this.#calls.push({ method, move: this.move, given, table, rolls, effect });

    if (method === "houseMove" && indexOfMove(legalMovesOf(this.game, given[0]), result) < 0) {
      throw new BrokenRule(`has the house make an illegal move: houseMove() gave ${JSON.stringify(result)}`);
    }
    if (method === "legalMoves") this.#latestMoves = { state: given[0], moves: result };
    if (method === "legalMoves" && !(result as unknown[] | undefined)?.length) {
      throw new BrokenRule("leaves a player without a move: standing() gives a turn, and legalMoves() gives none");
    }
    return result;
  }

  #call(
    game: Game,
    method: Method,
    given: unknown[],
    table?: AnyTable,
  ): Pick<RecordedCall, "rolls" | "effect"> & { result: unknown } {
    const rolls: number[] = [];
    const uses: unknown[] = [];
    const note = (use: unknown): void => {
      if (uses.push(use) < MOST_TABLE_USES) return;
      throw new BrokenRule(`never ends: one call of ${method}() rolled or told ${MOST_TABLE_USES} times`);
    };
    const noting = table && {
      ...table,
      roll(sides: number): number {
        note(sides);
        rolls.push(table.roll(sides));
        return rolls.at(-1) as number;
      },
      tell(...told: Parameters<AnyTable["tell"]>): void {
        refuseIfLost(method, told[1] ?? null, "fact");
        note(told);
        table.tell(...told);
      },
    };

    let result: unknown;
    this.running = method;
    try {
      result = (game[method] as (...given: unknown[]) => unknown)(...given, ...(noting ? [noting] : []));
    } catch (cause) {
      if (cause instanceof BrokenRule) throw cause;
      const changed = cause instanceof TypeError && FROZEN.test(cause.message);
      throw new BrokenRule(`${changed ? "changes its state in place" : "throws"} in ${method}(): ${cause}`, { cause });
    }
    this.running = undefined;

    if (method === "start" || method === "play" || method === "bell") refuseIfLost(method, result, "state");
    else if (method === "view" || method === "seatView") refuseIfLost(method, result ?? null, "view");
    else if (method === "legalMoves") refuseIfLost(method, result ?? null, "moves");
    return { result, rolls, effect: JSON.stringify([result, uses]) };
  }
}

function refuseIfLost(method: Method, value: unknown, name: string): void {
  const lost = lostInJson(value);
  if (lost) throw new BrokenRule(`makes what JSON does not keep: in ${method}(), ${name}${lost}`);
}

/** The first part of a value that would not come back from JSON as it went in, such as ".best is NaN". */
function lostInJson(value: unknown, parents: unknown[] = []): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (value === undefined) return " is undefined";
  if (typeof value !== "object") return ` is a ${typeof value}`;
  if (parents.includes(value)) return " holds itself";

  const isList = Array.isArray(value);
  const prototype = Object.getPrototypeOf(value);
  if (!isList && prototype && prototype !== Object.prototype) return ` is of the class ${value.constructor.name}`;
  parents.push(value);
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const part = (value as Record<string | number, unknown>)[key];
    // A field that is undefined is dropped, and still reads as undefined. In a list it would turn into null.
    const lost = (isList || part !== undefined) && lostInJson(part, parents);
    if (lost) return isList ? `[${key}]${lost}` : `.${key}${lost}`;
  }
  parents.pop();
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
  }
  return value;
}
