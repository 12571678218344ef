import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";

/** Results go to `stdout`; progress, questions and errors to `stderr`. */
export interface Terminal {
  stdin: Readable & { isTTY?: boolean };
  /** `fd` is there if this is the process's own output. */
  stdout: Writable & { fd?: number };
  stderr: Writable & { isTTY?: boolean };
}

/** A command line that cannot be understood. */
export class UsageError extends Error {}

export function say(stream: Writable, line: string): void {
  // A line may quote a remote server or a file, so control characters are replaced before they reach the terminal.
  stream.write(`${line.replace(/[^\P{Cc}\n]/gu, "\ufffd")}\n`);
}

export async function ask({ stdin, stderr }: Terminal, question: string): Promise<string> {
  stderr.write(question);
  for await (const line of createInterface({ input: stdin })) {
    stdin.pause();
    return line.trim();
  }
  stderr.write("\n");
  return "";
}

/** Runs `job`. If it takes a while, shows on standard error how many times it has called `tick`. */
export async function withProgress<Result>(
  { stderr }: Terminal,
  label: string,
  job: (tick: () => void) => Promise<Result>,
): Promise<Result> {
  let count = 0;
  const show = (): boolean => stderr.write(stderr.isTTY ? `\r${label}: ${count}` : `${label}: ${count}\n`);
  const timer = setInterval(show, stderr.isTTY ? 250 : 2000);
  try {
    return await job(() => count++);
  } finally {
    clearInterval(timer);
    if (stderr.isTTY) stderr.write("\r\x1b[K");
  }
}

/** Lays out rows of cells in columns, two spaces apart. */
export function aligned(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widthOf(column))).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

export function verdict(passed: boolean, text: string): string {
  return `${passed ? "ok    " : "FAILED"}  ${text}`;
}
