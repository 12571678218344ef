import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type OutputFile, type Plugin } from "esbuild";
import { GAME_IMPORTS, type GameSource } from "../games.ts";
import { ROOT } from "../root.ts";
import { BROWSERS } from "./plugins.ts";

const SOLVER_NAMES = ["solver.ts", "solver.js"];

export interface Workers {
  files: OutputFile[];
  /** Gives the page `built:solvers`: the address of each game's worker. */
  plugin: Plugin;
}

function solverOf({ game, folder }: GameSource): string | undefined {
  const own = folder ? SOLVER_NAMES.map((name) => join(folder, name)) : [];
  return [join(ROOT, `shared/games/${game.id}.solver.ts`), ...own].find(existsSync);
}

/** A script for each game that has a solver. They are built apart from the page, so that no solver is in its chunks. */
export async function buildWorkers(sources: readonly GameSource[]): Promise<Workers> {
  const solvers = new Map(sources.map((source) => [source.game.id, solverOf(source)]));
  const ids = [...solvers.keys()].filter((id) => solvers.get(id));
  const entries: Plugin = {
    name: "worker-entries",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^worker:/ }, ({ path }) => ({ path: path.replace("worker:", ""), namespace: "part" }));
      onLoad({ filter: /./, namespace: "part" }, ({ path: id }) => ({
        contents: `import solver from ${JSON.stringify(solvers.get(id))};
          import { serve } from "./web/coach/worker.ts";
          serve(solver);`,
        resolveDir: ROOT,
      }));
    },
  };
  const { outputFiles: files } = await build({
    absWorkingDir: ROOT,
    entryPoints: ids.map((id) => ({ in: `worker:${id}`, out: `${id}-solver` })),
    outdir: join(ROOT, "assets"),
    entryNames: "[name]-[hash]",
    alias: GAME_IMPORTS,
    plugins: [entries],
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    target: BROWSERS,
    charset: "utf8",
    bundle: true,
    minify: true,
    write: false,
    logLevel: "silent",
  });

  const addresses = files.map(({ path }) => [
    basename(path).replace(/-solver-\w+\.js$/, ""),
    `/assets/${basename(path)}`,
  ]);
  const plugin: Plugin = {
    name: "built-solvers",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^built:solvers$/ }, () => ({ path: "solvers", namespace: "workers" }));
      onLoad({ filter: /./, namespace: "workers" }, () => ({
        contents: `export default new Map(${JSON.stringify(addresses)});`,
      }));
    },
  };
  return { files, plugin };
}
