import { Dice, type Roll } from "./dice.ts";
import type { Game, Table } from "./game.ts";
import { sum, upTo } from "./numbers.ts";
import type { Beat, Control, Outcome } from "./play.ts";

/** Who made a move, and which. The first event of each move carries these fields. */
export interface Mover {
  seat: number;
  move: unknown;
  by: "player" | "house";
}

/** A roll that the dice lab counts. Unlike events, these include an open match's secret rolls. */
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

/** A beat of a finished match, which shows what each seat alone could see. */
export type RevealedBeat = ShownBeat & { seatViews?: unknown[] };

export function revealBeat(game: Game, beat: Beat, seatCount: number): RevealedBeat {
  const seatViews = game.seatView && upTo(seatCount).map((seat) => game.seatView?.(beat.state, seat) ?? null);
  return { ...showBeat(game, beat), ...(seatViews && { seatViews }) };
}

interface StoryStart {
  seed: string;
  position: number;
  seq: number;
  seats: readonly { name: string }[];
}

/** The `Table` that a real match gives its game. It rolls the seeded dice, and attaches every roll to an event. */
export class Story implements Table<{ type: string }> {
  /** The events as anyone may see them while the match is open: without secret rolls and secret moves. */
  readonly publicEvents: MatchEvent[] = [];
  readonly wholeEvents: MatchEvent[] = [];
  readonly recordedRolls: RecordedRoll[] = [];
  readonly dice: Dice;
  readonly seatCount: number;
  seq: number;
  /** The dealer sets this before a move. The next event takes it, and clears it. */
  mover: (Mover & { isSecret: boolean }) | undefined;
  /** The dealer sets this for the whole of a move, to record who made each roll. */
  thrower: RecordedRoll["thrower"];
  /** The dealer sets this before a move, to record whose hidden dice were shown. */
  controls: readonly Control[] = [];
  readonly #seats: StoryStart["seats"];
  #untold: { roll: Roll; record: RecordedRoll }[] = [];

  constructor({ seed, position, seq, seats }: StoryStart) {
    this.dice = new Dice(seed, position);
    this.seq = seq;
    this.seatCount = seats.length;
    this.#seats = seats;
  }

  get hasUntoldRolls(): boolean {
    return this.#untold.length > 0;
  }

  nameOf(seat: number): string {
    return this.#seats[seat]?.name ?? "";
  }

  roll(sides: number): number {
    const roll = this.dice.roll(sides);
    this.#untold.push({ roll, record: this.#record(roll, this.thrower) });
    return roll.value;
  }

  #record({ sides, value }: Roll, thrower: RecordedRoll["thrower"]): RecordedRoll {
    const record = { sides, value, strength: 0, face: value, thrower };
    this.recordedRolls.push(record);
    return record;
  }

  /** Records that the latest rolls were one throw, of this strength, which showed these faces. */
  noteThrow(faces: readonly number[], strength: number): void {
    this.recordedRolls.slice(this.recordedRolls.length - faces.length).forEach((roll, index) => {
      roll.strength = strength;
      roll.face = faces[index] as number;
      if (faces.length === 2 && index === 1) roll.total = sum(faces);
    });
  }

  /** Makes the latest rolls secret, and takes them out of those that the dice lab counts. */
  noteHidden(count: number): void {
    for (const record of this.recordedRolls.splice(this.recordedRolls.length - count)) record.secret = true;
  }

  noteShown(faces: readonly number[], seat: number): void {
    const { house = false, left = false } = this.controls[seat] ?? {};
    const thrower =
      this.thrower?.seat === seat ? this.thrower : ({ seat, by: house ? "house" : "player", left } as const);
    for (const value of faces) this.#record({ sides: 6, value }, thrower);
  }

  /** Makes every roll since the last event secret. */
  hideUntoldRolls(): void {
    for (const { record } of this.#untold) record.secret = true;
  }

  tell(text: string, fact: { type: string } | MatchFact = { type: "note" }, secrecy?: "secret"): void {
    if (secrecy) this.hideUntoldRolls();
    // A game's fact cannot replace the fields that every event has.
    const { type, seq: _seq, text: _text, rolls: _rolls, ...details } = fact as Partial<MatchEvent>;
    const { isSecret, ...mover } = this.mover ?? {};
    const rolls = this.#untold.map(({ roll }) => roll);
    const whole: MatchEvent = {
      seq: ++this.seq,
      type: type ?? "note",
      text: String(text),
      rolls,
      ...details,
      ...mover,
    };
    const shown = { ...whole, rolls: this.#untold.flatMap(({ roll, record }) => (record.secret ? [] : roll)) };
    if (isSecret) delete shown.move;
    this.wholeEvents.push(whole);
    this.publicEvents.push(shown);
    this.#untold = [];
    this.mover = undefined;
  }
}
