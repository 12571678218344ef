import { basename, dirname, join } from "node:path";
import { build, type OutputFile } from "esbuild";
import { ROOT } from "../core/root.ts";
import { fileIn, type GameSource } from "../games/load.ts";
import { GAME_IMPORTS } from "../games/rules-file.ts";
import { BROWSERS, builtModule } from "./plugins.ts";

function solverOf({ game, folder, rulesFile }: GameSource): string | undefined {
  const builtIn = join(ROOT, "shared/games");
  if (dirname(rulesFile) === builtIn) return fileIn(builtIn, `${game.id}.solver.ts`);
  return fileIn(folder, "solver.ts", "solver.js");
}

/**
 * Builds a web worker's script for each game that has a solver. This is a separate build, so that no solver ends up in
 * the page's chunks.
 */
export async function buildWorkers(sources: readonly GameSource[]): Promise<OutputFile[]> {
  const solved = sources.filter(solverOf);
  const workerSource = (source: GameSource): string => `import solver from ${JSON.stringify(solverOf(source))};
    import { serve } from "./web/features/coach/worker.ts";
    serve(solver);`;
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: solved.map(({ game }) => ({ in: `built:${game.id}`, out: `${game.id}-solver` })),
    outdir: join(ROOT, "assets"),
    entryNames: "[name]-[hash]",
    alias: GAME_IMPORTS,
    plugins: solved.map((source) => builtModule(`built:${source.game.id}`, workerSource(source))),
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    target: BROWSERS,
    charset: "utf8",
    bundle: true,
    minify: true,
    write: false,
    logLevel: "silent",
  });
  return outputFiles;
}

/** The source of the module `built:solvers`. */
export function workerListSource(workers: readonly OutputFile[], sources: readonly GameSource[]): string {
  const entries = workers.map(({ path }) => {
    const id = basename(path).replace(/-solver-\w+\.js$/, "");
    const hasScores = sources.some(({ game }) => game.id === id && game.scores);
    return [id, { address: `/assets/${basename(path)}`, hasScores }];
  });
  return `export default new Map(${JSON.stringify(entries)});`;
}
