import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { MOST_MATCH_BYTES, matchItem } from "../../functions/matches/store.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { legalMovesOf, MOST_HOUSE_MOVES } from "../../shared/engine/dealer.ts";
import { Dice } from "../../shared/engine/dice.ts";
import { GameFault } from "../../shared/engine/fault.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Step } from "../../shared/engine/log.ts";
import { scoresOf } from "../../shared/engine/outcome.ts";
import { type Beat, type Play, winnersOf } from "../../shared/engine/play.ts";
import { pick } from "../../shared/engine/rolls.ts";
import { type RevealedBeat, revealBeat } from "../../shared/engine/story.ts";
import { type Match, type Report, takeStep } from "../../shared/matches/match.ts";
import { createMatch } from "../../shared/matches/opening.ts";
import { takeSeat } from "../../shared/matches/seating.ts";
import { settle } from "../../shared/matches/settlement.ts";
import { makeMove } from "../../shared/matches/turns.ts";
import { newPlayer, type Player } from "../../shared/players/player.ts";
import { BrokenRule, type Watcher } from "./watcher.ts";

export interface Lineup {
  seats: number;
  options: unknown;
  /** Who makes every seat's moves. */
  players: "random" | "house";
}

export interface TrialResult {
  winners: number[];
  scores?: number[];
  moves: number;
  /** The largest size of the match's stored item. */
  bytes: number;
}

/** Some games end only after their bell, so the trial rings it after this many moves. */
const MOVES_TO_BELL = 200;
const NOW = Date.UTC(2030, 0);
const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex");
const PEOPLE = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"].map((name) =>
  newPlayer(name, Buffer.from(hashOf(name), "hex").toString("base64url"), NOW),
);

function open(game: Game, { seats, options }: Lineup, seed: number): Report {
  const [host, ...guests] = PEOPLE.slice(0, seats) as [Player, ...Player[]];
  const bid = game.forChips ? 1 : undefined;
  const drawn = { id: hashOf(`id ${seed}`).slice(0, 32), seed: hashOf(`dice ${seed}`) };
  let report = createMatch(game, host, { seats, options, bid }, drawn, NOW);
  for (const guest of guests) report = takeSeat(game, report.match, guest, bid, NOW);
  return report;
}

function moveAtRandom(game: Game, match: Match, choices: Dice): Report {
  const { state, turn } = match.play as Play;
  const move = pick({ roll: (sides) => choices.roll(sides).value }, legalMovesOf(game, state));
  const { id } = PEOPLE[turn as number] as Player;
  try {
    return makeMove(game, match, id, { version: match.version, move }, NOW);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new BrokenRule(`refuses its own legal move ${JSON.stringify(move)}: ${error.message}`);
  }
}

/** The next step that is not a player's move, such as the bell or a timeout. Undefined if a player should move. */
function automaticStep({ game, move }: Watcher, { pause, rung }: Play, { players }: Lineup): Step | undefined {
  if (game.bell && !rung && (pause === "bell" || move >= MOVES_TO_BELL)) return { kind: "bell" };
  if (pause) return { kind: pause === "bell" ? "expire" : "tick" };
  return players === "house" ? { kind: "timeout" } : undefined;
}

function itemBytes(match: Match): number {
  try {
    return (matchItem(match).data as Uint8Array).length;
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    throw new BrokenRule(`outgrows the item, which holds ${MOST_MATCH_BYTES} bytes of deflated JSON`);
  }
}

/** Finds the commonest leak: a game with hidden hands whose `view` is its whole state. */
function refuseIfAllIsShown({ state }: Beat, { turn, view, seatViews = [] }: RevealedBeat): void {
  const handsDiffer = seatViews.some((each) => !isDeepStrictEqual(each, seatViews[0]));
  if (turn !== null && handsDiffer && isDeepStrictEqual(view, state)) {
    throw new BrokenRule("shows every hand to everyone: view() gives the whole state");
  }
}

/** Plays one match through the same functions as a real hall, but stores nothing. */
export function playMatch(watcher: Watcher, lineup: Lineup, seed: number): TrialResult {
  const { game } = watcher;
  const choices = new Dice(hashOf(`choices ${seed}`));
  let { match, beats } = open(game, lineup, seed);
  let [bytes, longestState] = [0, 0];
  for (;;) {
    const play = match.play as Play;
    for (const beat of beats) refuseIfAllIsShown(beat, revealBeat(game, beat, lineup.seats));
    // Measuring the item deflates it, which costs more than a move. So it is measured only when the state is longer
    // than ever, and at the end.
    const stateLength = JSON.stringify(play.state).length;
    if (stateLength > longestState || play.turn === null) bytes = Math.max(bytes, itemBytes(match));
    longestState = Math.max(longestState, stateLength);

    if (play.turn === null) {
      const winners = winnersOf(play);
      for (const player of PEOPLE.slice(0, lineup.seats)) settle(game, player, match, NOW);
      return { winners, scores: scoresOf(game, play), moves: watcher.move, bytes };
    }
    if (watcher.move >= MOST_HOUSE_MOVES) throw new BrokenRule(`never ends: ${watcher.move} moves gave no result`);
    // A solo player may leave at any time, so this checks that the game can be closed from every position.
    if (lineup.seats === 1) {
      for (const beat of takeStep(game, match, { kind: "leave", seat: 0 }, NOW).beats) revealBeat(game, beat, 1);
    }
    const step = automaticStep(watcher, play, lineup);
    ({ match, beats } = step ? takeStep(game, match, step, NOW) : moveAtRandom(game, match, choices));
  }
}
