// A backup is JSON Lines: a header, one document a line, and a closing line that counts them.

import { FORMAT } from "../store/item.ts";
import type { Document } from "./documents.ts";

export const HEADER = "dice-hall-export";
export const CLOSING = "end";

export type Counts = Partial<Record<Document["kind"], number>>;

/** ASCII only, so that no shell's redirection or editor's code page can change a name. */
function lineOf(value: object): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[^ -~]/g, escaped)}\n`;
}

/** The lines of a backup. It counts the documents of each kind in `counts`. */
export function* backupLines(documents: Iterable<Document>, counts: Counts = {}): Generator<string> {
  yield lineOf({ kind: HEADER, format: FORMAT });
  let total = 0;
  for (const document of documents) {
    total++;
    counts[document.kind] = (counts[document.kind] ?? 0) + 1;
    yield lineOf(document);
  }
  yield lineOf({ kind: CLOSING, documents: total });
}
