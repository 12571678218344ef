import { setImmediate } from "node:timers/promises";
import { parse } from "../../shared/core/refusal.ts";
import { MOST_HOUSE_MOVES } from "../../shared/engine/dealer.ts";
import { GameFault } from "../../shared/engine/fault.ts";
import type { Game } from "../../shared/engine/game.ts";
import { upTo } from "../../shared/engine/numbers.ts";
import { counted } from "../../shared/engine/words.ts";
import { NO_OPTIONS } from "../../shared/matches/opening.ts";
import { readRules, sourceLineOf } from "../games/rules-file.ts";
import { confine } from "./confine.ts";
import { optionChoices } from "./option-choices.ts";
import { type Lineup, playMatch, type TrialResult } from "./trial-match.ts";
import { BrokenRule, Watcher } from "./watcher.ts";

interface TrialSettings {
  matches: number;
  firstSeed: number;
  /** By default, each choice that the game's schema lists. */
  options?: unknown;
  secondsPerMatch?: number;
  onMatch?(): void;
}

export type LineupResults = Lineup & { played: TrialResult[] };

function lineupsOf(game: Game, given: unknown): Lineup[] {
  const { minSeats, maxSeats, schemas } = game;
  if (given !== undefined) parse(schemas?.options ?? NO_OPTIONS, given, "invalid_request", "--options");
  const choices = given === undefined ? optionChoices(game) : [given];
  if (!choices.length) throw new Error(`${game.name} needs options that its schema does not list. Give --options.`);
  const seatCounts = upTo(maxSeats + 1).slice(minSeats);
  return choices.flatMap((options) =>
    seatCounts.flatMap((seats): Lineup[] => [
      { seats, options, players: "random" },
      { seats, options, players: "house" },
    ]),
  );
}

function describeFault(error: unknown, { move }: Watcher, rulesFile: string): string {
  if (error instanceof BrokenRule) return `${error.message}${sourceLineOf(error.cause ?? error, rulesFile)}.`;
  if (!(error instanceof GameFault)) throw error;
  return `${move >= MOST_HOUSE_MOVES ? "never ends" : "breaks a rule"}: ${error.message}`;
}

/**
 * Plays seeded matches, cycling through the lineups. It throws at the game's first fault, naming the seed that
 * reproduces it.
 */
export async function runTrial(rulesFile: string, settings: TrialSettings): Promise<LineupResults[]> {
  const { matches, firstSeed, options, secondsPerMatch = 10, onMatch } = settings;
  const [game, copy] = [readRules(rulesFile), readRules(rulesFile)];
  const results = lineupsOf(game, options).map((lineup): LineupResults => ({ ...lineup, played: [] }));

  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    const result = results[(seed - 1) % results.length] as LineupResults;
    const watcher = new Watcher(game);
    try {
      confine(watcher, secondsPerMatch, () => {
        result.played.push(playMatch(watcher, result, seed));
        watcher.repeatOn(copy);
      });
    } catch (error) {
      const lineup = `${counted(result.seats, "seat")}, ${result.players} moves, options ${JSON.stringify(result.options)}`;
      throw new Error(
        `${game.name} ${describeFault(error, watcher, rulesFile)}\n` +
          `Found with seed ${seed} at move ${watcher.move} (${lineup}). To see it again, add --seed ${seed}.`,
      );
    }
    onMatch?.();
    await setImmediate();
  }
  return results.filter(({ played }) => played.length);
}
