import { Dice, type Roll } from "./dice.ts";
import type { Game, Table } from "./game.ts";
import { sum } from "./numbers.ts";
import type { Beat, Outcome } from "./play.ts";

/** The first event of a move carries all three of these. */
export interface Mover {
  seat: number;
  move: unknown;
  by: "player" | "house";
}

/** A roll with all that the dice lab asks of it. Unlike an event, it holds secrets while the match is open. */
export interface RecordedRoll extends Roll {
  strength: number;
  /** The roll plus the strength. */
  face: number;
  /** Whose move it fell on. A game's set-up and its last words are nobody's. */
  thrower?: Omit<Mover, "move"> & { left: boolean };
  secret?: true;
  /** On the second die of a throw of two. */
  total?: number;
}

/** What a match tells for itself, whatever the game. */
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

interface Opening {
  seed: string;
  position: number;
  seq: number;
  seats: readonly { name: string }[];
}

/** The table that games play on. It rolls the match's dice and files every roll under an event. */
export class Story implements Table<{ type: string }> {
  readonly events: MatchEvent[] = [];
  readonly casts: RecordedRoll[] = [];
  readonly dice: Dice;
  readonly seatCount: number;
  seq: number;
  /** Set before a move, for its first event. */
  mover: Mover | undefined;
  /** Set for the whole of a move. */
  thrower: RecordedRoll["thrower"];
  readonly #seats: Opening["seats"];
  readonly #showSecrets: boolean;
  #rolls: Roll[] = [];

  constructor({ seed, position, seq, seats }: Opening, showSecrets: boolean) {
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
    this.casts.push({ sides: roll.sides, value: roll.value, strength: 0, face: roll.value, thrower: this.thrower });
    return roll.value;
  }

  /** The latest rolls were one throw, which showed these faces. */
  noteThrow(faces: readonly number[], strength: number): void {
    this.#latestCasts(faces.length).forEach((cast, index) => {
      cast.strength = strength;
      cast.face = faces[index] as number;
      if (faces.length === 2 && index === 1) cast.total = sum(faces);
    });
  }

  #latestCasts(count: number): RecordedRoll[] {
    return this.casts.slice(this.casts.length - count);
  }

  tell(text: string, fact: { type: string } | MatchFact = { type: "note" }, secrecy?: "secret"): void {
    if (secrecy) for (const cast of this.#latestCasts(this.#rolls.length)) cast.secret = true;
    const rolls = secrecy && !this.#showSecrets ? [] : this.#rolls;
    const own = { seq: ++this.seq, type: fact.type ?? "note", text: String(text), rolls };
    // The story's own fields come first for a reader, and last so that no fact can replace them.
    this.events.push({ ...own, ...fact, ...own, ...this.mover });
    this.#rolls = [];
    this.mover = undefined;
  }
}
