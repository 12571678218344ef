import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { inBatches } from "../../functions/core/batches.ts";
import type { Document } from "../../functions/owner/documents.ts";
import { identityOf, readDocuments, restoreDocument } from "../../functions/owner/documents.ts";
import { Groups } from "../../functions/owner/groups.ts";
import { Inventory } from "../../functions/owner/inventory.ts";
import { resetTotals } from "../../functions/owner/totals.ts";
import { deleteNote, findNote, saveNote } from "../../functions/store/notes.ts";
import type { Store } from "../../functions/store/store.ts";
import { isOpen } from "../../shared/matches/match.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { gamesFrom } from "../games/load.ts";
import { describeCounts, describeFaults, readBackup } from "./backup.ts";
import type { Call } from "./call.ts";
import { withStore } from "./connect.ts";
import { say, withProgress } from "./terminal.ts";

const WRITES_AT_ONCE = 16;

export async function importHall({ argument: path, flags, terminal }: Call): Promise<boolean> {
  const games = gamesFrom(flags);
  const inventory = new Inventory(games.catalogue);
  const hash = createHash("sha256");
  // The documents are copied aside as they are checked, so a later change to the file cannot affect what is imported.
  const [openMatches, others] = [new Groups<Document>(), new Groups<Document>()];
  let hasMainRoom = false;
  function keep(document: Document): void {
    const stage = document.kind === "match" && isOpen(document.data) ? openMatches : others;
    stage.add("", document);
    hash.update(JSON.stringify(document));
    inventory.add(document);
    hasMainRoom ||= isMainRoom(document);
  }

  async function fill(store: Store): Promise<void> {
    const digest = hash.digest("hex");
    const isResuming = (await findNote(store, "import")) === digest;
    await withProgress(terminal, "Documents found", (tick) =>
      refuseOtherData(store, documentsIn(others, openMatches), isResuming, tick),
    );
    await saveNote(store, "import", digest);
    await withProgress(terminal, "Documents written", async (tick) => {
      // Open matches go last: a request that reads one may settle it, and its players must exist by then.
      for (const stage of [others, openMatches]) {
        await inBatches(documentsIn(stage), WRITES_AT_ONCE, (document) => restoreDocument(store, document).then(tick));
      }
    });
    // Anything that was counted before now lacks the restored documents.
    for (const id of inventory.roomIds) await resetTotals(store, id);
    await deleteNote(store, "import");
  }

  try {
    const faults = await withProgress(terminal, "Documents read", async (tick) => {
      await readBackup(path, games, (document) => {
        keep(document);
        tick();
      });
      return flags.force ? [] : inventory.faults();
    });
    if (faults.length)
      throw new Error(`${describeFaults(faults)}\nNothing was imported. To take ${path} as it is, add --force.`);
    await withStore(flags, fill, { create: true });
  } finally {
    for (const temporary of [inventory, openMatches, others]) temporary.close();
  }
  say(terminal.stdout, `Imported ${describeCounts(inventory.counts)}.`);
  if (hasMainRoom)
    say(terminal.stderr, "The owner's key is now the backup's. For a new one, run npx dice-hall host-key.");
  return true;
}

const isMainRoom = ({ kind, data }: Document): boolean => kind === "room" && data.id === MAIN_ROOM;

function* documentsIn(...stages: Groups<Document>[]): Generator<Document> {
  for (const stage of stages) yield* stage.values();
}

/**
 * Throws unless the hall is empty enough to import into. It may hold documents that are in the file, and the main
 * hall's own record, which exists from its first start. When an interrupted import is resumed, it may also hold players
 * who joined meanwhile, provided that the file would overwrite nothing of theirs.
 */
async function refuseOtherData(
  store: Store,
  inFile: Iterable<Document>,
  isResuming: boolean,
  tick: () => void,
): Promise<void> {
  const pairs = new Groups<{ stored?: Document; imported?: Document }>();
  try {
    let isEmpty = true;
    for await (const stored of readDocuments(store)) {
      isEmpty &&= isMainRoom(stored);
      pairs.add(identityOf(stored), { stored });
      tick();
    }
    if (isEmpty) return;
    for (const imported of inFile) pairs.add(identityOf(imported), { imported });
    for await (const [, sides] of pairs.entries()) {
      const { stored, imported } = Object.assign({}, ...sides);
      const isNewcomer = isResuming && !imported;
      if (stored && isMainRoom(stored) && (isResuming || !imported)) continue;
      if (stored && !isNewcomer && !isDeepStrictEqual(stored, imported))
        throw new Error("This hall is not empty: it has data that is not in the file. Nothing was imported.");
    }
  } finally {
    pairs.close();
  }
}
