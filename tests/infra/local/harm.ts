import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./scratch.ts";

export function copyOf(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** Each file's bytes, as text, by its path in the folder. SQLite's index of its log holds no data, and is left out. */
export function contentsOf(folder) {
  const isData = (name) => statSync(join(folder, name)).isFile() && !name.endsWith("-shm");
  const files = readdirSync(folder, { recursive: true }).filter(isData);
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}

export function flip(file, at) {
  const bytes = readFileSync(file);
  bytes[at] ^= 0x20;
  writeFileSync(file, bytes);
}

export const HARMS = { flip, cut: truncateSync, remove: (file) => rmSync(file) };
