import { GameFault } from "./fault.ts";
import type { Game } from "./game.ts";
import { MOST_LEGAL_MOVES, readLog, type Step, writeStep } from "./log.ts";
import { labelOf } from "./moves.ts";
import { describeOutcome, readStanding, SOLO_LOSS, scoresOf } from "./outcome.ts";
import type { Beat, Control, Outcome, Play, Setup } from "./play.ts";
import { type MatchEvent, type MatchFact, type Mover, type RecordedRoll, Story } from "./story.ts";
import { listed } from "./words.ts";

const MISSES_TO_AUTOPLAY = 2;
/** The house plays within one request, so a game that it cannot end in this many moves is stopped. */
export const MOST_HOUSE_MOVES = 5000;

/**
 * Runs a match: applies steps to a copy of `play`, and collects the events and beats. If `play` is null, it starts the
 * match.
 */
export class Dealer {
  readonly beats: Beat[] = [];
  readonly #game: Game;
  readonly #setup: Setup;
  readonly #story: Story;
  #play: Play;

  constructor(game: Game, setup: Setup, play: Play | null) {
    const { seed, seats } = setup;
    this.#game = game;
    this.#setup = setup;
    this.#story = new Story({ seed, seats, position: play?.position ?? 0, seq: play?.seq ?? 0 });
    this.#play = play ? { ...play } : this.#start();
    if (!play) {
      this.#followGame();
      for (const [seat, { away }] of seats.entries()) if (away) this.#away(seat);
      this.#houseTurns();
    }
  }

  /** The events as anyone may see them. Once the match is over, that includes their secret rolls and moves. */
  get events(): MatchEvent[] {
    return this.#play.turn === null && !this.#setup.sealed ? this.wholeEvents : this.#story.publicEvents;
  }

  get wholeEvents(): MatchEvent[] {
    return this.#story.wholeEvents;
  }

  get recordedRolls(): RecordedRoll[] {
    return this.#story.recordedRolls;
  }

  get play(): Play {
    return { ...this.#play, position: this.#story.dice.position, seq: this.#story.seq };
  }

  apply(step: Step): void {
    const { turn, state } = this.#play;
    if (turn === null) throw new GameFault("The log goes on after the end of the match.");
    this.#play.log += writeStep(step);

    if (step.kind === "move") {
      const move = this.#game.legalMoves(state)[step.index];
      if (move === undefined) throw new GameFault("The log holds a move that was not legal.");
      if (this.#play.controls[turn]?.misses) this.#control(turn, { misses: 0 });
      this.#story.thrower = { seat: turn, by: "player", left: false };
      this.#move(turn, move, "player");
    } else if (step.kind === "autoplay") this.#autoplay(step.seat, false);
    else if (step.kind === "resume") this.#resume(step.seat);
    else if (step.kind === "leave") this.#leave(step.seat);
    else if (step.kind === "timeout") this.#timeout(turn);
    else if (step.kind === "bell") this.#ring();
    else if (step.kind === "tick") this.#houseMove(turn);
    else this.#cutShort(step.kind);
    this.#houseTurns({ mayPause: step.kind !== "expire" && step.kind !== "call" });
  }

  #start(): Play {
    const { seats, options } = this.#setup;
    const names = listed(seats.map(({ name }) => name));
    this.#story.tell(`${this.#game.name} begins for ${names}.`, { type: "start" });
    const state = this.#game.start(options, this.#story);
    this.#fileUntoldRolls();
    const controls = seats.map(({ holder }) => ({ house: holder === "house", left: false, misses: 0 }));
    return { state, position: 0, seq: 0, log: "", controls, turn: 0, winner: null, aided: false };
  }

  #control(seat: number, change: Partial<Control>): void {
    const { controls } = this.#play;
    this.#play.controls = controls.with(seat, { ...(controls[seat] as Control), ...change });
  }

  #move(seat: number, move: unknown, by: Mover["by"]): void {
    const story = this.#story;
    const isSecret = Boolean(this.#game.secretMove?.(this.#play.state, move));
    story.mover = { seat, move, by, isSecret };
    story.controls = this.#play.controls;
    this.#play.state = this.#game.play(this.#play.state, move, story);
    story.thrower = undefined;
    // The dice check reads the moves from the events, so if the game told no event for this move, the dealer tells one.
    const plays = isSecret ? "makes a secret move" : `plays ${labelOf(move)}`;
    if (story.mover) story.tell(`${story.nameOf(seat)} ${plays}.`, { type: "move" }, "secret");
    this.#fileUntoldRolls();
    this.#followGame();
  }

  /**
   * Puts any rolls that the game did not tell into a secret event. The game may have hidden them on purpose, so they
   * show only after the match.
   */
  #fileUntoldRolls(): void {
    if (this.#story.hasUntoldRolls) this.#story.tell("The dice are rolled out of sight.", { type: "hidden" }, "secret");
  }

  /** Asks the game whose turn it is, and ends the match if it is over. */
  #followGame(): void {
    const standing = readStanding(this.#game.standing(this.#play.state), this.#story.seatCount);
    if ("turn" in standing) {
      this.#play.turn = standing.turn;
      this.#endBeat();
    } else this.#end(standing);
  }

  #endBeat(): void {
    const { turn, state } = this.#play;
    this.beats.push({ seq: this.#story.seq, turn, state });
  }

  #announce(text: string, fact: MatchFact): void {
    this.#story.tell(text, fact);
    this.#endBeat();
  }

  #houseMove(seat: number): void {
    const game = this.#game;
    const { state } = this.#play;
    this.#play.aided = true;
    this.#story.thrower = { seat, by: "house", left: this.#play.controls[seat]?.left ?? false };
    const move = game.houseMove ? game.houseMove(state, this.#story) : legalMovesOf(game, state)[0];
    // The dice with which the house made up its mind would tell the others of its hand, or of its secret move.
    if (game.seatView || game.secretMove) this.#story.hideUntoldRolls();
    this.#move(seat, move, "house");
  }

  /** Makes the house's moves until a person is on turn, the game asks for a pause, or the match ends. */
  #houseTurns({ mayPause } = { mayPause: true }): void {
    delete this.#play.pause;
    for (let moves = 0; ; moves++) {
      const { turn, controls, state } = this.#play;
      if (turn === null || !controls[turn]?.house) return;
      const pause = mayPause && controls.every(({ house }) => house) && this.#game.housePause?.(state);
      if (pause) {
        this.#play.pause = pause;
        return;
      }
      if (moves === MOST_HOUSE_MOVES) throw new GameFault(`The house made ${moves} moves, and the game did not end.`);
      this.#houseMove(turn);
    }
  }

  #timeout(seat: number): void {
    const misses = (this.#play.controls[seat]?.misses ?? 0) + 1;
    this.#control(seat, { misses });
    this.#announce(`Time is up, so the house moves for ${this.#story.nameOf(seat)}.`, { type: "timeout", seat });
    this.#houseMove(seat);
    const othersWait = this.#story.seatCount > 1 && this.#play.turn !== null;
    if (othersWait && misses >= MISSES_TO_AUTOPLAY) this.#autoplay(seat, true);
  }

  #autoplay(seat: number, forced: boolean): void {
    this.#control(seat, { house: true });
    const cause = forced ? "has missed two moves in a row" : "chooses autoplay";
    const text = `${this.#story.nameOf(seat)} ${cause}. The house plays the seat from here.`;
    this.#announce(text, { type: "autoplay", seat, forced });
  }

  #away(seat: number): void {
    this.#control(seat, { house: true });
    this.#announce(`${this.#story.nameOf(seat)} is away, so the house plays the seat.`, { type: "away", seat });
  }

  #resume(seat: number): void {
    this.#control(seat, { house: false, misses: 0 });
    this.#announce(`${this.#story.nameOf(seat)} takes the seat back from the house.`, { type: "resume", seat });
  }

  #leave(seat: number): void {
    const alone = this.#story.seatCount === 1;
    this.#control(seat, { left: true, house: !alone });
    const text = `${this.#story.nameOf(seat)} leaves the match.${alone ? "" : " The house takes over the seat."}`;
    this.#announce(text, { type: "leave", seat });
    if (alone) this.#end(SOLO_LOSS);
  }

  #ring(): void {
    const play = this.#play;
    if (!this.#game.bell || play.rung) return;
    play.rung = true;
    this.#story.tell("The bell rings.", { type: "bell" });
    play.state = this.#game.bell(play.state, { wasWaiting: play.pause === "bell" });
    this.#followGame();
  }

  /**
   * Ends a match that expired, or whose contest or day is over. The house plays it out, unless it is a solo game with neither
   * chips nor a score, which is lost.
   */
  #cutShort(type: "expire" | "call"): void {
    const playsOut = this.#game.forChips || this.#game.scores || this.#story.seatCount > 1;
    const called = this.#setup.daily ? "The day is over." : "The contest has ended.";
    const cause = type === "call" ? called : "A day has passed without a move.";
    this.#announce(`${cause}${playsOut ? " The house plays the match to its end." : ""}`, { type });
    if (playsOut) {
      this.#play.controls = this.#play.controls.map((control) => ({ ...control, house: true }));
      this.#ring();
    } else this.#end(SOLO_LOSS);
  }

  #end(outcome: Outcome): void {
    this.#play = { ...this.#play, ...outcome, turn: null };
    this.#game.close?.(this.#play.state, this.#story);
    const text = describeOutcome(outcome, this.#setup, this.#play.controls, scoresOf(this.#game, this.#play));
    this.#announce(text, { type: "result", ...outcome });
  }
}

/** The legal moves of the seat on turn. Throws `GameFault` if there are none, or too many for the log. */
export function legalMovesOf(game: Game, state: unknown): readonly unknown[] {
  const moves = game.legalMoves(state);
  if (!Array.isArray(moves) || moves.length === 0) throw new GameFault("The seat on turn has no legal move.");
  if (moves.length > MOST_LEGAL_MOVES) throw new GameFault(`A turn has more than ${MOST_LEGAL_MOVES} legal moves.`);
  return moves;
}

/** Plays a started match again from its seed and log. */
export function replay(game: Game, match: Setup & { play: Play | null }): Dealer {
  const dealer = new Dealer(game, match, null);
  for (const step of readLog(match.play?.log ?? "")) dealer.apply(step);
  return dealer;
}
