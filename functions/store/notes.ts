// What a hall notes about its own upkeep. No backup holds these.

import type { ItemKey } from "./item.ts";
import { itemWith } from "./item.ts";
import { Unavailable } from "./retry.ts";
import type { Store } from "./store.ts";
import { readData } from "./store.ts";

/**
 * "import" has the digest of a file whose import has not finished. "upgrade-3" tells how far the sweeper has looked
 * for cancelled matches of earlier formats.
 */
type NoteName = "import" | "upgrade-3";

const noteKey = (name: NoteName): ItemKey => ({ pk: "hall", sk: `note#${name}` });

export const findNote = (store: Store, name: NoteName): Promise<string | undefined> => readData(store, noteKey(name));
export const deleteNote = (store: Store, name: NoteName): Promise<void> => store.delete(noteKey(name));

export function saveNote(store: Store, name: NoteName, text: string): Promise<void> {
  return store.write([{ item: itemWith(noteKey(name), text) }]);
}

export const UNFINISHED_IMPORT =
  "An import into this hall has not finished. Run npx dice-hall import again with the same file.";

export async function refuseUnfinishedImport(store: Store): Promise<void> {
  if (await findNote(store, "import")) throw new Unavailable(UNFINISHED_IMPORT);
}
