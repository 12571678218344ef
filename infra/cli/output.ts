// Where `export` and `rolls` write: a file, or standard output.

import { createWriteStream, fchmodSync, fstatSync } from "node:fs";
import { realpath, rename, rm, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { isBackup } from "./backup.ts";
import type { Call } from "./call.ts";

type Lines = Iterable<string> | AsyncIterable<string>;
export type Format = "csv" | "jsonl";

const OWNER_ONLY = 0o600;

export function writeOutput({ flags, terminal }: Call, format: Format, lines: Lines): Promise<void> {
  if (flags.out) return replaceFile(flags.out, format, lines);
  if (format === "jsonl" && terminal.stdout.fd !== undefined) restrictIfFile(terminal.stdout.fd);
  return pipeline(lines, terminal.stdout, { end: false });
}

/** If output is redirected to a file, makes that file private. The shell creates it readable by everyone. */
function restrictIfFile(descriptor: number): void {
  try {
    if (fstatSync(descriptor).isFile()) fchmodSync(descriptor, OWNER_ONLY);
  } catch {
    // Some file systems have no permissions. A backup there is better than none.
  }
}

/** Writes to a temporary file and then renames it, so that a failed export leaves the old file intact. */
async function replaceFile(path: string, format: Format, lines: Lines): Promise<void> {
  // Follows links and refuses devices, since the rename would replace the link or the device itself.
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error(`Cannot write ${path}: it is not a file.`);
  const partial = `${target}.partial`;
  try {
    if (existing && format === "csv" && (await isBackup(target)))
      throw new Error(`Cannot write ${path}: it is a backup, which CSV would replace. Give --out another name.`);
    // Removes a leftover file first: it would keep its old permissions, or might be a link to somewhere else.
    await rm(partial, { force: true });
    await pipeline(lines, createWriteStream(partial, { flags: "wx", mode: OWNER_ONLY, flush: true }));
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    const { syscall, code, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new Error(`Cannot write ${path}: ${code === "ENOENT" ? "there is no such folder." : message}`);
  }
}
