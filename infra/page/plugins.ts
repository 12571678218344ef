import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { build, type Plugin, transform } from "esbuild";
import { GAME_IMPORTS, type GameSource } from "../games.ts";
import { ROOT } from "../root.ts";

export const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

const GAME_LIST = "built:games";
const PUBLIC_ENTRIES: Record<string, string> = {
  "dice-hall/game": GAME_IMPORTS["dice-hall/game"],
  "dice-hall/view": join(ROOT, "web/kit/index.ts"),
};

const isWithin = (folder: string, path: string): boolean => path.startsWith(join(ROOT, folder) + sep);
const quoted = (text: string): string => JSON.stringify(text);

/** A stylesheet that a script imports travels inside that script. Left alone, esbuild adds it to the first load. */
export const stylesOnDemand: Plugin = {
  name: "styles-on-demand",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (isWithin("web/styles", path)) return;
      const { outputFiles } = await build({
        absWorkingDir: ROOT,
        entryPoints: [path],
        target: BROWSERS,
        bundle: true,
        minify: true,
        write: false,
        logLevel: "silent",
      });
      const contents = `const sheet = new CSSStyleSheet();
        sheet.replaceSync(${quoted(outputFiles[0]?.text ?? "")});
        document.adoptedStyleSheets.push(sheet);`;
      return { contents, loader: "js" };
    });
  },
};

/** The files of a game that are loaded on demand, by the name that each is given in the built page. */
function partsOf({ game, rulesFile, folder }: GameSource): [name: string, file: string][] {
  const view = fileIn(folder, "view.tsx");
  const rules: [string, string] = [`${game.id}-rules`, rulesFile];
  return view ? [rules, [`${game.id}-view`, view]] : [rules];
}

function fileIn(folder: string | undefined, name: string): string | undefined {
  return folder && existsSync(join(folder, name)) ? join(folder, name) : undefined;
}

/** The source of a module that exports a `Listing` (web/state/listings.ts) for each game. */
function writeGameList(sources: readonly GameSource[]): string {
  const imports: string[] = [];
  const listings = sources.map(({ game, offered, folder }, index) => {
    const { id, name, minSeats, maxSeats, forChips } = game;
    const facts = Object.entries({ id, name, minSeats, maxSeats, forChips, offered });
    const fields = facts.map(([field, value]) => `${field}: ${JSON.stringify(value)}`);
    fields.push(`loadRules: () => import(${quoted(`${id}-rules`)})`);
    if (fileIn(folder, "view.tsx")) fields.push(`loadView: () => import(${quoted(`${id}-view`)})`);
    const cover = fileIn(folder, "cover.tsx");
    if (cover) {
      imports.push(`import cover${index} from ${quoted(cover)};`);
      fields.push(`cover: cover${index}`);
    }
    return `{ ${fields.join(", ")} }`;
  });
  return `${imports.join("\n")}\nexport default [${listings.join(",\n")}];`;
}

/**
 * Gives the page its list of games, and cuts it into parts. esbuild makes a chunk for each set of parts that share
 * code, which cuts the first load into fifteen files. If every part imports all of the first load, that stays one file.
 */
export function gamesAndParts(sources: readonly GameSource[]): Plugin {
  const gameParts = new Map(sources.flatMap(partsOf));
  return {
    name: "games-and-parts",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^built:games$/ }, () => ({ path: "games", namespace: "built" }));
      onLoad({ filter: /./, namespace: "built" }, () => ({ contents: writeGameList(sources), resolveDir: ROOT }));

      onResolve({ filter: /./, namespace: "built" }, ({ kind, path }) =>
        kind === "dynamic-import" ? { path, namespace: "part", pluginData: gameParts.get(path) } : undefined,
      );
      onResolve({ filter: /^\./, namespace: "file" }, ({ kind, path, importer, resolveDir }) => {
        if (kind !== "dynamic-import" || !(isWithin("web", importer) || isWithin("shared", importer))) return;
        const file = join(resolveDir, path);
        return { path: relative(ROOT, file), namespace: "part", pluginData: file };
      });
      onLoad({ filter: /./, namespace: "part" }, ({ pluginData: file }) => ({
        contents: `import "./web/app.tsx"; import "${GAME_LIST}"; export ${isWithin("shared/class-list", file) ? "*" : "{ default }"} from ${quoted(file)};`,
        resolveDir: ROOT,
      }));
    },
  };
}

/** The names that a file takes from a module, or undefined if it takes them all or in some other way. */
function namesTaken(source: string, specifier: string): string[] | undefined {
  const beforeEachMention = source.split(quoted(specifier)).slice(0, -1);
  const lists = beforeEachMention.map((before) => /\{([^{}]*)\}\s*from\s*$/.exec(before)?.[1]);
  if (!lists.length || lists.includes(undefined)) return;
  return lists.flatMap((list) => list?.match(/[\w$]+/g) ?? []);
}

/** Without types and comments, and with esbuild's own quotes. */
async function plainSourceOf(file: string): Promise<string> {
  const loader = extname(file).endsWith("x") ? "tsx" : "ts";
  return (await transform(await readFile(file), { loader, sourcefile: file, jsx: "preserve" })).code;
}

/**
 * Resolves `dice-hall/game` and `dice-hall/view`. esbuild puts whole files into chunks, so through an index each game
 * would fetch what any game uses. Each importer therefore gets an index of only the lines that it needs.
 */
export const publicEntries: Plugin = {
  name: "public-entries",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^dice-hall\/|\/index\.ts$/, namespace: "file" }, async ({ path, importer, resolveDir }) => {
      const index = PUBLIC_ENTRIES[path] ?? resolve(resolveDir, path);
      if (!Object.values(PUBLIC_ENTRIES).includes(index)) return;
      const names = namesTaken(await plainSourceOf(importer), path);
      if (!names) return { path: index };
      const label = `${basename(dirname(index))} {${names.join(", ")}}`;
      return { path: label, namespace: "dice-hall", pluginData: { index, names } };
    });
    onLoad({ filter: /./, namespace: "dice-hall" }, async ({ pluginData: { index, names } }) => {
      const statements = (await plainSourceOf(index)).split(";");
      const exportsOf = (statement: string): string[] => statement.split("}")[0]?.match(/[\w$]+/g) ?? [];
      const needed = statements.filter((statement) => exportsOf(statement).some((name) => names.includes(name)));
      return { contents: needed.join(";"), resolveDir: dirname(index) };
    });
  },
};
