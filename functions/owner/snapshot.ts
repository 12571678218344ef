import type { Followed } from "../../shared/core/followers.ts";
import type { Services } from "../core/services.ts";
import { storedRooms } from "../rooms/store.ts";
import { findNote, UNFINISHED_IMPORT } from "../store/notes.ts";
import type { Account } from "./checks.ts";
import type { Document } from "./documents.ts";
import { identityOf, readDocuments } from "./documents.ts";
import { Groups } from "./groups.ts";
import { Inventory } from "./inventory.ts";
import { Reconciler } from "./reconcile.ts";

interface Reading {
  counts: Inventory["counts"];
  roomIds: string[];
  roomsWithLeftovers: string[];
  faults: string[];
  unchecked: string[];
  unreadable: number;
  changes: Reconciler["changes"];
}

export type Findings = Pick<Reading, "faults" | "unchecked">;

/** Reads and checks every document while people play. The listeners are shown what the scan saw. */
export async function readHall(
  services: Pick<Services, "store" | "games">,
  { onDocument, onAccount }: { onDocument?: (document: Document) => void; onAccount?: (account: Account) => void },
): Promise<Reading> {
  const { store, games } = services;
  const scanned = new Inventory(games);
  try {
    const unfinished = (await findNote(store, "import")) ? [UNFINISHED_IMPORT] : [];
    const unreadable: string[] = [];
    for await (const document of readDocuments(store, (problem) => unreadable.push(problem))) {
      scanned.add(document);
      onDocument?.(document);
    }
    const reconciler = new Reconciler(services, scanned);
    for await (const account of scanned.accounts()) {
      reconciler.check(account);
      onAccount?.(account);
    }
    const accountFaults = await reconciler.finish();
    // A room that was made after the scan had passed its place may have players whom the scan saw.
    for (const data of unreadable.length ? [] : await storedRooms(store)) {
      scanned.roomIds.add(data.id);
      reconciler.changes.set(identityOf({ kind: "room", data }), { kind: "room", data });
    }
    const faults = [...unfinished, ...unreadable, ...scanned.documentFaults, ...scanned.sharedFaults, ...accountFaults];
    return {
      counts: scanned.counts,
      roomIds: [...scanned.roomIds],
      roomsWithLeftovers: scanned.roomsWithLeftovers,
      faults,
      unchecked: scanned.unchecked,
      unreadable: unreadable.length,
      changes: reconciler.changes,
    };
  } finally {
    scanned.close();
  }
}

/** A backup leaves out followers, whose sockets would mean nothing to the hall that it is restored to. */
function withoutAudience({ kind, data }: Document): Document {
  const { audience: _audience, ...rest } = data as Followed;
  return { kind, data: rest } as Document;
}

/** Gives `use` all of the hall's documents. They agree with each other, except where a fault says otherwise. */
export async function withSnapshot<Result>(
  services: Pick<Services, "store" | "games">,
  onProgress: () => void,
  use: (documents: Iterable<Document>, findings: Findings) => Promise<Result>,
): Promise<Result> {
  const scanned = new Groups<Document>();
  function onDocument(document: Document): void {
    scanned.add("", document);
    onProgress();
  }
  function* documentsAfter(changes: Reading["changes"]): Generator<Document> {
    for (const document of scanned.values()) if (!changes.has(identityOf(document))) yield withoutAudience(document);
    for (const document of changes.values()) if (document) yield withoutAudience(document);
  }
  try {
    const { changes, ...findings } = await readHall(services, { onDocument });
    return await use(documentsAfter(changes), findings);
  } finally {
    scanned.close();
  }
}
