import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Catalogue } from "../../shared/engine/catalogue.ts";
import type { Game } from "../../shared/engine/game.ts";
import { listed } from "../../shared/engine/words.ts";
import { BUILT_IN_GAMES, CONTEST_GAMES } from "../../shared/games/index.ts";
import { ROOT } from "../core/root.ts";
import { BadGame, readRules } from "./rules-file.ts";

export interface GameSource {
  game: Game;
  /** False for a built-in game that was left out. Its old matches still replay. */
  offered: boolean;
  rulesFile: string;
  /** Where its `view.tsx` and `cover.tsx` are, if it has any. */
  folder?: string;
}

export interface LoadedGames {
  catalogue: Catalogue;
  sources: GameSource[];
}

const OUR_GAMES = [...BUILT_IN_GAMES, ...CONTEST_GAMES];
/** An owner's game may have stored matches under one of these ids from before it was built in, so it keeps the id. */
const SHARED_IDS = ["yacht", "liars-dice"];

/** The path of the first of `names` that is in a game's folder. */
export function fileIn(folder: string | undefined, ...names: string[]): string | undefined {
  return folder && names.map((name) => join(folder, name)).find(existsSync);
}

function builtIn(game: Game, offered: boolean): GameSource {
  return {
    game,
    offered,
    rulesFile: join(ROOT, `shared/games/${game.id}.ts`),
    folder: join(ROOT, `web/games/${game.id}`),
  };
}

function sourceOf(spec: string): GameSource {
  const game = BUILT_IN_GAMES.find(({ id }) => id === spec.toLowerCase());
  if (game) return builtIn(game, true);

  const path = resolve(spec);
  if (!existsSync(path)) {
    const ids = listed(BUILT_IN_GAMES.map(({ id }) => id));
    throw new BadGame(`There is no game "${spec}": ${path} does not exist, and the built-in games are ${ids}.`);
  }
  const folder = statSync(path).isDirectory() ? path : undefined;
  const rulesFile = folder ? fileIn(folder, "rules.ts", "rules.js") : path;
  if (!rulesFile) throw new BadGame(`Cannot load the game in ${path}: the folder has no rules.ts.`);
  return { game: readRules(rulesFile), offered: true, rulesFile, folder };
}

/** Whether the hall's owner added a game that is not built in. */
export function hasOwnGames({ sources }: LoadedGames): boolean {
  return sources.some(({ game }) => !OUR_GAMES.includes(game));
}

/** Splits the comma-separated list that follows `--games` or `-c games=`. */
export function splitGames(typed: string): string[] {
  return typed.split(",").flatMap((spec) => spec.trim() || []);
}

/**
 * Loads the games that a hall offers. Each spec is a built-in game's id, or the path of a rules file or of a game's
 * folder. The default is every built-in game.
 */
export function loadGames(specs: readonly string[] = BUILT_IN_GAMES.map(({ id }) => id)): LoadedGames {
  if (!specs.length) throw new BadGame("A hall needs at least one game.");
  const chosen = specs.map(sourceOf);
  for (const source of chosen) {
    const { game, rulesFile } = source;
    // Stored matches name their game by its id alone.
    const namesake = OUR_GAMES.find(({ id }) => id === game.id);
    if (namesake && namesake !== game && !SHARED_IDS.includes(game.id)) {
      throw new BadGame(
        `Cannot load the game in ${rulesFile}: a built-in game has the id "${game.id}". Choose another.`,
      );
    }
    if (chosen.some((other) => other !== source && other.game.id === game.id)) {
      throw new BadGame(`The game "${game.id}" is listed twice.`);
    }
  }
  const offered = chosen.map(({ game }) => game);
  const withdrawn = OUR_GAMES.filter((game) => !offered.some(({ id }) => id === game.id));
  return {
    catalogue: new Catalogue(offered, withdrawn),
    sources: [...chosen, ...withdrawn.map((game) => builtIn(game, false))],
  };
}

/** The games that `--games` names, or all that are built in. */
export function gamesFrom({ games }: { games?: string }): LoadedGames {
  return loadGames(games === undefined ? undefined : splitGames(games));
}
