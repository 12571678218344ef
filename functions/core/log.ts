import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { GameFault } from "../../shared/engine/fault.ts";
import { Damaged } from "../store/item.ts";
import { Conflict, Unavailable } from "../store/retry.ts";

/** A log line never holds a key, a seed, a private match's id, an unexpected error's message or a player's text. */
export interface LogLine {
  level: "INFO" | "ERROR";
  message: string;
  requestId?: string;
  matchTag?: string;
  [fact: string]: string | string[] | number | undefined;
}

/** Names a match in a log. The id itself would let anyone who reads the log watch or join it. */
export function matchTagOf(matchId: string): string {
  return hash("sha256", matchId).slice(0, 12);
}

/** An unexpected error's message may quote stored data, so only its kind and its place in the code are told. */
export function describeFailure(error: unknown): { cause: string; stack?: string[] } {
  if (error instanceof Unavailable) return { cause: error.message };
  if (error instanceof Damaged) return { cause: error.message, stack: framesOf(error) };
  if (error instanceof Conflict) return { cause: error.name };
  if (error instanceof GameFault) {
    // The game's own error is the one that points into the game's code.
    return { cause: error.message, stack: framesOf(error.cause instanceof Error ? error.cause : error) };
  }
  if (error instanceof Error) return { cause: error.name, stack: framesOf(error) };
  return { cause: `A thrown ${typeof error}` };
}

const FRAME = /^ {4}at (?:.*? \()?(?:async )?(.+):(\d+):(\d+)\)?$/gm;

/** Each frame's `file:line:column`, innermost first. */
function framesOf({ stack = "", message }: Error): string[] {
  // Skip the message at the top of the stack. It may quote stored text that looks like a frame.
  const messageAt = stack.indexOf(message);
  if (messageAt < 0) return [];
  const frames = stack.slice(messageAt + message.length).matchAll(FRAME);
  return [...frames].map(([, file, line, column]) => placeInSource(file as string, Number(line), Number(column)));
}

function placeInSource(file: string, line: number, column: number): string {
  const entry = sourceMapBeside(file)?.findEntry(line - 1, column - 1);
  if (!entry || !("originalSource" in entry)) return `${file}:${line}:${column}`;
  return `${entry.originalSource}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
}

const sourceMaps = new Map<string, SourceMap | undefined>();

/** A bundle's source map is read at the first failure. Node's own `--enable-source-maps` would slow every cold start. */
function sourceMapBeside(file: string): SourceMap | undefined {
  if (!sourceMaps.has(file)) {
    try {
      sourceMaps.set(file, new SourceMap(JSON.parse(readFileSync(new URL(`${file}.map`), "utf8"))));
    } catch {
      // The file is source already, or part of Node.
      sourceMaps.set(file, undefined);
    }
  }
  return sourceMaps.get(file);
}
