import { basename, extname, join, resolve } from "node:path";
import { type BuildFailure, build, type Metafile, type OutputFile, type Plugin } from "esbuild";
import { DEFAULT_TITLE } from "../../functions/core/services.ts";
import { longTimeLimits } from "../../shared/api/routes/index.ts";
import { ROOT } from "../core/root.ts";
import { type LoadedGames, loadGames } from "../games/load.ts";
import { BadGame, GAME_IMPORTS } from "../games/rules-file.ts";
import type { PageFile } from "./file.ts";
import { MANIFEST_FILE, manifestFiles, THEME_COLOUR } from "./manifest.ts";
import { BROWSERS, builtModule, gameListSource, stylesOnDemand } from "./plugins.ts";
import { EMBED_FILE } from "./security-headers.ts";
import { buildWorkers, workerListSource } from "./solvers.ts";

const ENTRIES = { script: "web/main.tsx", style: "web/styles/hall.css", icon: "web/ui/art/icon.svg" };
const EMBED_ENTRIES = { ...ENTRIES, script: "web/embed.tsx", style: "web/styles/embed.css" };
const TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

// esbuild resolves an alias from our own folder, so a game anywhere on the disk shares the page's copy of each package.
const ALIASES = {
  ...GAME_IMPORTS,
  "dice-hall/view": join(ROOT, "web/kit/index.ts"),
  preact: "preact",
  "@preact/signals": "@preact/signals",
};

function explainFailure(error: BuildFailure): never {
  const [first] = error.errors ?? [];
  if (!first) throw error;
  const { location, text } = first;
  // A line number in a generated ("built:") module would help nobody, and such an error's text names the real file.
  const place =
    location && !location.file.startsWith("built:") ? ` ${resolve(ROOT, location.file)}, line ${location.line}:` : "";
  throw new BadGame(`Cannot build the page:${place} ${text}`);
}

function htmlFor(title: string, entries: typeof ENTRIES, { outputs }: Metafile): string {
  const builtFrom = (source: string): string =>
    Object.keys(outputs).find((path) => source in (outputs[path]?.inputs ?? {}) && !path.endsWith(".js")) ??
    (Object.keys(outputs).find((path) => outputs[path]?.entryPoint === source) as string);
  const script = builtFrom(entries.script);
  const chunks = outputs[script]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="${THEME_COLOUR}">
<title>${title.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</title>
<link rel="icon" href="/${builtFrom(entries.icon)}">
${entries === ENTRIES ? `<link rel="manifest" href="/${MANIFEST_FILE}">` : ""}
<link rel="stylesheet" href="/${builtFrom(entries.style)}">
<script type="module" src="/${script}"></script>
${chunks.map(({ path }) => `<link rel="modulepreload" href="/${path}">`).join("\n")}
<body><noscript>The games need JavaScript.</noscript></body>
</html>
`;
}

interface PageOptions {
  title?: string;
  /** By default, every built-in game. */
  games?: LoadedGames;
}

function asAsset({ path, contents }: OutputFile): [string, PageFile] {
  return [`assets/${basename(path)}`, { body: contents, type: TYPES[extname(path)] as string }];
}

async function buildDocument(
  name: string,
  title: string,
  entries: typeof ENTRIES,
  plugins: Plugin[],
): Promise<Map<string, PageFile>> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: Object.values(entries),
    outdir: join(ROOT, "assets"),
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    loader: { ".svg": "copy" },
    alias: ALIASES,
    define: { LONG_TIME_LIMITS: JSON.stringify(longTimeLimits()) },
    plugins,
    // An installed package has no tsconfig.json, and someone else's must not apply.
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact" } },
    target: BROWSERS,
    format: "esm",
    charset: "utf8",
    bundle: true,
    splitting: true,
    // esbuild makes a chunk for each set of screens that share a file, which would cut the first load into 36 files.
    // With the entry injected, every screen shares all of it, and it stays one chunk.
    inject: [entries.script],
    minify: true,
    metafile: true,
    write: false,
    logLevel: "silent",
  }).catch(explainFailure);
  const html = { body: new TextEncoder().encode(htmlFor(title, entries, metafile)), type: "text/html; charset=utf-8" };
  return new Map([[name, html], ...outputFiles.map(asAsset)]);
}

/** The page's files by path: `index.html`, `embed.html`, the manifest, and the rest hashed under `assets/`. */
export async function buildPage({
  title = DEFAULT_TITLE,
  games = loadGames(),
}: PageOptions): Promise<Map<string, PageFile>> {
  const workers = await buildWorkers(games.sources).catch(explainFailure);
  const [hall, embed] = await Promise.all([
    buildDocument("index.html", title, ENTRIES, [
      stylesOnDemand,
      builtModule("built:solvers", workerListSource(workers, games.sources)),
      builtModule("built:games", gameListSource(games.sources)),
    ]),
    // The embed is a separate build. In one build, the code that it shares with the page would become extra files in
    // the first load.
    buildDocument(EMBED_FILE, title, EMBED_ENTRIES, []),
  ]);
  return new Map([...hall, ...embed, ...manifestFiles(title), ...workers.map(asAsset)]);
}
