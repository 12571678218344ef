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

/** A shell's `>` makes a file that anyone can read. */
function restrictIfFile(descriptor: number): void {
  try {
    if (fstatSync(descriptor).isFile()) fchmodSync(descriptor, OWNER_ONLY);
  } catch {
    // Some disks have no modes, and a backup there is better than none.
  }
}

/** An export that fails leaves the file's earlier contents alone. */
async function replaceFile(path: string, format: Format, lines: Lines): Promise<void> {
  // A rename would put the export in the place of a link or a device.
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error(`Cannot write ${path}: it is not a file.`);
  const partial = `${target}.partial`;
  try {
    if (existing && format === "csv" && (await isBackup(target)))
      throw new Error(`Cannot write ${path}: it is a backup, which CSV would replace. Give --out another name.`);
    // A mode applies only to a new file. A leftover would keep its own, or be a link to somewhere else.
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
