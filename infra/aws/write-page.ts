// Run by `bundlePage`. The HTML and the hashed files go to separate folders, since they are cached differently.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { loadGames } from "../games/load.ts";
import { BadGame } from "../games/rules-file.ts";
import { buildPage } from "../page/build.ts";

const [title, folder, ...gameSpecs] = process.argv.slice(2) as [string, string, ...string[]];

try {
  const games = loadGames(gameSpecs.length ? gameSpecs : undefined);
  for (const [path, { body }] of await buildPage({ title, games })) {
    const file = join(folder, path.startsWith("assets/") ? "hashed" : "html", path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, body);
  }
} catch (error) {
  if (!(error instanceof BadGame)) throw error;
  // `bundlePage` shows whatever is on standard output as the error's message, without a stack trace.
  process.stdout.write(error.message);
  process.exitCode = 1;
}
