import { MOST_MATCH_BYTES } from "../../functions/matches/store.ts";
import { labelOf } from "../../shared/engine/moves.ts";
import { sum, upTo } from "../../shared/engine/numbers.ts";
import { counted } from "../../shared/engine/words.ts";
import { type LineupResults, runTrial } from "../authoring/trial.ts";
import { type GameSource, loadGames } from "../games/load.ts";
import type { Call } from "./call.ts";
import { aligned, say, UsageError, withProgress } from "./terminal.ts";

const HEADINGS = ["Options", "Seats", "Moves by", "Matches", "Wins by seat", "Draws", "Mean moves", "Most moves"];

function readCount(flag: string, typed: string): number {
  if (/^[1-9]\d{0,6}$/.test(typed)) return Number(typed);
  throw new UsageError(`${flag} must be a whole number from 1 to 9999999, not "${typed}".`);
}

function readOptions(typed: string | undefined): unknown {
  try {
    return typed === undefined ? undefined : JSON.parse(typed);
  } catch {
    throw new UsageError(`--options must be JSON, such as '{"goal":50}', not ${typed}.`);
  }
}

const largest = (numbers: number[]): number => numbers.reduce((most, each) => Math.max(most, each), 0);

function rowOf({ options, seats, players, played }: LineupResults): string[] {
  const share = (counts: (winners: number[]) => boolean): string =>
    `${Math.round((100 * played.filter(({ winners }) => counts(winners)).length) / played.length)}%`;
  const lengths = played.map(({ moves }) => moves);
  const scores = played.flatMap((match) => match.scores ?? []);
  const givenOptions = JSON.stringify(options);
  return [
    givenOptions === "{}" ? "default" : labelOf(JSON.parse(givenOptions)),
    String(seats),
    players,
    String(played.length),
    upTo(seats)
      .map((seat) => share((winners) => winners.includes(seat)))
      .join(" "),
    seats > 1 ? share((winners) => winners.length === 0) : "-",
    (sum(lengths) / lengths.length).toFixed(1),
    String(largest(lengths)),
    ...(scores.length ? [(sum(scores) / scores.length).toFixed(1)] : []),
  ];
}

export async function tryGame({ argument, flags, terminal }: Call): Promise<boolean> {
  const matches = readCount("--matches", flags.matches ?? "2000");
  const firstSeed = readCount("--seed", flags.seed ?? "1");
  const options = readOptions(flags.options);
  const { game, rulesFile } = loadGames([argument]).sources[0] as GameSource;
  const results = await withProgress(terminal, "Matches played", (onMatch) =>
    runTrial(rulesFile, { matches, firstSeed, options, onMatch }),
  );
  const bytes = largest(results.flatMap(({ played }) => played.map((match) => match.bytes)));
  say(terminal.stdout, aligned([game.scores ? [...HEADINGS, "Mean score"] : HEADINGS, ...results.map(rowOf)]));
  say(terminal.stdout, `\nThe largest item held ${bytes} bytes, of ${MOST_MATCH_BYTES} allowed.`);
  say(terminal.stdout, `${game.name}: no fault in ${counted(matches, "match", "matches")}.`);
  return true;
}
