import { Dice, type Roll } from "./dice.ts";
import type { Game, Table } from "./game.ts";
import { sum } from "./numbers.ts";
import type { Beat, Outcome } from "./play.ts";

/** Who made a move, and which. The first event of each move carries these fields. */
export interface Mover {
  seat: number;
  move: unknown;
  by: "player" | "house";
}

/** A roll, with the details that the dice lab counts. Unlike events, these include an open match's secret rolls. */
export interface RecordedRoll extends Roll {
  strength: number;
  /** The roll plus the strength. */
  face: number;
  /** Who was moving when it was rolled. Absent for rolls in a game's `start` or `close`. */
  thrower?: Omit<Mover, "move"> & { left: boolean };
  secret?: true;
  /** The sum of both faces. Present only on the second die of a two-dice throw. */
  total?: number;
}

/** The events that the engine itself tells, in every game. */
export type MatchFact =
  | { type: "start" }
  | { type: "timeout"; seat: number }
  | { type: "autoplay"; seat: number; forced: boolean }
  | { type: "resume"; seat: number }
  | { type: "leave"; seat: number }
  | { type: "away"; seat: number }
  | { type: "expire" }
  | { type: "call" }
  | { type: "bell" }
  | ({ type: "result" } & Outcome);

export type MatchEvent<Fact = { type: string }> = Fact & { seq: number; text: string; rolls: Roll[] } & Partial<Mover>;

export type ShownBeat = Omit<Beat, "state"> & { view: unknown };

export function showBeat(game: Game, { seq, turn, state }: Beat): ShownBeat {
  return { seq, turn, view: game.view(state, turn === null) ?? null };
}

interface StoryStart {
  seed: string;
  position: number;
  seq: number;
  seats: readonly { name: string }[];
}

/** The `Table` that a real match gives its game. It rolls the seeded dice, and attaches every roll to an event. */
export class Story implements Table<{ type: string }> {
  readonly events: MatchEvent[] = [];
  readonly recordedRolls: RecordedRoll[] = [];
  readonly dice: Dice;
  readonly seatCount: number;
  seq: number;
  /** The dealer sets this before a move. The next event takes it, and clears it. */
  mover: Mover | undefined;
  /** The dealer sets this for the whole of a move, to record who made each roll. */
  thrower: RecordedRoll["thrower"];
  readonly #seats: StoryStart["seats"];
  readonly #showSecrets: boolean;
  #rolls: Roll[] = [];

  constructor({ seed, position, seq, seats }: StoryStart, showSecrets: boolean) {
    this.dice = new Dice(seed, position);
    this.seq = seq;
    this.seatCount = seats.length;
    this.#seats = seats;
    this.#showSecrets = showSecrets;
  }

  get hasUntoldRolls(): boolean {
    return this.#rolls.length > 0;
  }

  nameOf(seat: number): string {
    return this.#seats[seat]?.name ?? "";
  }

  roll(sides: number): number {
    const roll = this.dice.roll(sides);
    this.#rolls.push(roll);
    this.recordedRolls.push({
      sides: roll.sides,
      value: roll.value,
      strength: 0,
      face: roll.value,
      thrower: this.thrower,
    });
    return roll.value;
  }

  /** Records that the latest rolls were one throw, of this strength, which showed these faces. */
  noteThrow(faces: readonly number[], strength: number): void {
    this.#latestRecorded(faces.length).forEach((roll, index) => {
      roll.strength = strength;
      roll.face = faces[index] as number;
      if (faces.length === 2 && index === 1) roll.total = sum(faces);
    });
  }

  #latestRecorded(count: number): RecordedRoll[] {
    return this.recordedRolls.slice(this.recordedRolls.length - count);
  }

  tell(text: string, fact: { type: string } | MatchFact = { type: "note" }, secrecy?: "secret"): void {
    if (secrecy) for (const roll of this.#latestRecorded(this.#rolls.length)) roll.secret = true;
    const rolls = secrecy && !this.#showSecrets ? [] : this.#rolls;
    // A game's fact cannot replace the fields that every event has.
    const { type, seq: _seq, text: _text, rolls: _rolls, ...details } = fact as Partial<MatchEvent>;
    this.events.push({ seq: ++this.seq, type: type ?? "note", text: String(text), rolls, ...details, ...this.mover });
    this.#rolls = [];
    this.mover = undefined;
  }
}
