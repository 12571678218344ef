import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type BuildOptions, buildSync } from "esbuild";
import { FROM_SOURCE, ROOT } from "../core/root.ts";
import { type LoadedGames, loadGames } from "../games/load.ts";
import { BadGame, GAME_IMPORTS } from "../games/rules-file.ts";

const CHOSEN_GAMES_FILE = "chosen-games.cts";

/** How a function is bundled. The SDK goes in too, so that what runs on Lambda is the version that was tested. */
export function functionBundleOptions(): BuildOptions {
  return {
    absWorkingDir: ROOT,
    platform: "node",
    target: "node20",
    format: "esm",
    outExtension: { ".js": ".mjs" },
    // The SDK's CommonJS build is larger, and crashes in an ES module with "Dynamic require".
    mainFields: ["module", "main"],
    alias: {
      ...GAME_IMPORTS,
      "@aws-sdk/credential-provider-node": "./functions/lambda/role-credentials.ts",
      // Papaparse's Node build calls `require("stream")`, which an ES module cannot do. Its browser build does not.
      papaparse: "papaparse/papaparse.min.js",
    },
    // In an installed package, someone else's tsconfig.json must not apply.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
  };
}

/** The source of the module that tells `functions/lambda/environment.ts` which games the owner chose. */
function chosenGamesModule({ sources }: LoadedGames): string {
  const imports = sources.map(({ rulesFile }, index) => `import game${index} from ${JSON.stringify(rulesFile)};`);
  const list = (wanted: boolean): string =>
    sources.flatMap(({ offered }, index) => (offered === wanted ? `game${index}` : [])).join(", ");
  return `${imports.join("\n")}\nexport const CHOSEN_GAMES = { offered: [${list(true)}], withdrawn: [${list(false)}] };\n`;
}

/** Writes `NAME/index.mjs` and its source map under `folder` for each `functions/lambda/NAME.ts`. */
export function bundleFunctions(names: readonly string[], folder: string, games = loadGames()): void {
  // In a .js file of an ES package, esbuild would not take a compiled CommonJS game's `exports.default` as its default.
  const chosenGames = join(folder, CHOSEN_GAMES_FILE);
  mkdirSync(folder, { recursive: true });
  writeFileSync(chosenGames, chosenGamesModule(games));
  buildSync({
    ...functionBundleOptions(),
    entryPoints: names.map((name) => ({ in: join(ROOT, `functions/lambda/${name}.ts`), out: `${name}/index` })),
    inject: [chosenGames],
    outdir: folder,
    sourcemap: "external",
    sourcesContent: false,
  });
  for (const name of names) nameSourcesFromRoot(join(folder, name, "index.mjs.map"));
}

/**
 * Makes a source map's paths relative to the project's root. esbuild's are relative to the map, which would put the
 * deploying machine's folders in logs and in the asset's hash.
 */
function nameSourcesFromRoot(mapFile: string): void {
  const map: { sources: string[] } = JSON.parse(readFileSync(mapFile, "utf8"));
  const folder = dirname(realpathSync(mapFile));
  const sources = map.sources.map((source) =>
    source === `../${CHOSEN_GAMES_FILE}`
      ? CHOSEN_GAMES_FILE
      : relative(ROOT, resolve(folder, source)).replaceAll("\\", "/"),
  );
  writeFileSync(mapFile, JSON.stringify({ ...map, sources }));
}

/**
 * Builds the page in a child process, because a CDK construct cannot await, and esbuild runs plugins only
 * asynchronously.
 */
export function bundlePage(title: string, folder: string, gameSpecs: readonly string[] = []): void {
  const script = fileURLToPath(new URL(FROM_SOURCE ? "./write-page.ts" : "./write-page.js", import.meta.url));
  const loader = FROM_SOURCE ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href] : [];
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [
    ...loader,
    script,
    title,
    folder,
    ...gameSpecs,
  ]);
  if (status === 0) return;
  throw stdout?.length ? new BadGame(String(stdout)) : new Error(`The page could not be built: ${error ?? stderr}`);
}
