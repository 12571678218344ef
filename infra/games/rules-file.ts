import { SourceMap, type SourceMapping } from "node:module";
import { join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { type BuildFailure, buildSync } from "esbuild";
import { flawIn } from "../../shared/engine/definition.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Solver } from "../../shared/engine/solver.ts";
import { ROOT } from "../core/root.ts";

export class BadGame extends Error {
  override name = "BadGame";
  // The fault is in the game's files. If someone's CDK app does not catch this error, our stack trace would only hide
  // that.
  override stack = this.message;
}

/**
 * esbuild aliases, so that a game's files import the hall's own copies of these packages, wherever the game is on the
 * disk.
 */
export const GAME_IMPORTS = {
  "dice-hall/game": join(ROOT, "shared/engine/index.ts"),
  zod: "zod",
};

/** Each compiled file's source map, by its path. They turn a stack trace's lines into those of the author's files. */
const sourceMaps = new Map<string, string>();

function compile(rulesFile: string): string {
  // Rules also run in the browser, for the dice check, so they may use nothing of Node's.
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [rulesFile],
    outfile: "rules.js",
    alias: GAME_IMPORTS,
    // As on Lambda and in the page, where rules are part of an ES module.
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    platform: "browser",
    format: "cjs",
    bundle: true,
    sourcemap: "external",
    sourcesContent: false,
    write: false,
    logLevel: "silent",
  });
  const output = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  sourceMaps.set(rulesFile, output(".map"));
  return output(".js");
}

/** The innermost line of a game's own code in the stack of an error, as " (FILE, line N)". Empty if there is none. */
export function sourceLineOf(error: unknown, rulesFile: string): string {
  const json = sourceMaps.get(rulesFile);
  if (!json || !(error instanceof Error)) return "";
  const map = new SourceMap(JSON.parse(json));
  for (const frame of error.stack?.split("\n") ?? []) {
    const [, line, column] = /^:(\d+):(\d+)/.exec(frame.split(rulesFile)[1] ?? "") ?? [];
    if (!line) continue;
    const { originalSource, originalLine } = map.findEntry(Number(line) - 1, Number(column) - 1) as SourceMapping;
    if (!originalSource || /^shared\/engine\/|node_modules\//.test(originalSource)) continue;
    return ` (${resolve(ROOT, decodeURIComponent(originalSource))}, line ${originalLine + 1})`;
  }
  return "";
}

/** esbuild's first error message, with its file and line. Undefined if the error is not esbuild's. */
function compileFault(error: unknown): string | undefined {
  const first = (error as BuildFailure | undefined)?.errors?.[0];
  if (!first?.location) return first?.text;
  return `${first.text} (${resolve(ROOT, first.location.file)}, line ${first.location.line})`;
}

function readExport<Value>(file: string, what: string, flawOf: (value: Value) => string | undefined): Value {
  const module = { exports: {} as { default?: Value } };
  let flaw: string | undefined;
  try {
    compileFunction(compile(file), ["module", "exports"], { filename: file })(module, module.exports);
    // A CommonJS file has no default export, so its `module.exports` stands for one.
    const value = ("__esModule" in module.exports ? module.exports.default : module.exports) as Value;
    flaw = flawOf(value);
    if (!flaw) return value;
  } catch (error) {
    flaw = compileFault(error) ?? `${error}${sourceLineOf(error, file)}`;
  }
  throw new BadGame(`Cannot load the ${what} in ${file}: ${flaw}`);
}

/**
 * Compiles and runs a rules file. Each call returns a fresh copy of the game. It is synchronous because a CDK construct
 * cannot await.
 */
export function readRules(rulesFile: string): Game {
  return readExport(rulesFile, "game", flawIn);
}

export function readSolver(file: string): Solver {
  return readExport<Solver>(file, "solver", (solver) =>
    typeof solver?.game === "string" && typeof solver.solve === "function"
      ? undefined
      : 'its default export must have the id of its "game", and a function "solve"',
  );
}
