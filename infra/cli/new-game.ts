import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { GAME_ID } from "../../shared/engine/definition.ts";
import { listed } from "../../shared/engine/words.ts";
import { BUILT_IN_GAMES } from "../../shared/games/index.ts";
import { ROOT } from "../core/root.ts";
import type { Call } from "./call.ts";
import { say, UsageError } from "./terminal.ts";

const TEMPLATE = join(ROOT, "templates/game");

const titleOf = (id: string): string => id.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/** A folder's path as it should be typed after `--games`, in quotes if the shell needs them. */
function typedPath(folder: string): string {
  const path = isAbsolute(folder) || folder.startsWith("..") ? folder : `./${folder}`;
  return /^[\w./-]+$/.test(path) ? path : `"${path}"`;
}

function reachesPackage(folder: string): boolean {
  try {
    return Boolean(createRequire(resolve(folder, "rules.ts")).resolve("dice-hall/package.json"));
  } catch {
    return false;
  }
}

export async function newGame({ argument, terminal }: Call): Promise<boolean> {
  const id = basename(argument).trim().toLowerCase().replace(/\s+/g, "-");
  if (!GAME_ID.test(id)) {
    throw new UsageError(`"${id}" cannot be a game's id. Give a letter, then up to 39 of a-z, 0-9 and single hyphens.`);
  }
  if (BUILT_IN_GAMES.some((game) => game.id === id)) throw new UsageError(`"${id}" is built in. Choose another name.`);

  const folder = join(dirname(argument), id);
  await mkdir(dirname(folder), { recursive: true });
  await mkdir(folder).catch((error) => {
    throw error.code === "EEXIST" ? new Error(`${resolve(folder)} exists already. Choose another name.`) : error;
  });
  const files = await readdir(TEMPLATE);
  for (const file of files) {
    const text = await readFile(join(TEMPLATE, file), "utf8");
    await writeFile(join(folder, file), text.replace('"my-game"', `"${id}"`).replace("My Game", titleOf(id)));
  }

  const path = typedPath(folder);
  const commands = [
    `npx dice-hall serve --games ${path}`,
    `npx dice-hall try-game ${path}`,
    `node --test ${typedPath(join(folder, "rules.test.mjs"))}`,
  ];
  say(terminal.stdout, `Wrote ${listed(files)} in ${path}. Play it, try it and test it:\n\n  ${commands.join("\n  ")}`);
  if (!reachesPackage(folder)) {
    say(terminal.stdout, "\nThe test and the types need dice-hall installed in that folder, or in one above it.");
  }
  return true;
}
