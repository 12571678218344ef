// The backup that the owner downloads from the desk. Only a local hall has it, and it is not in the route table, since
// Lambda could not send so large a reply.
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { readHostKey } from "../../functions/core/keys.ts";
import { problemOf } from "../../functions/core/problem.ts";
import { backupLines } from "../../functions/owner/backup-lines.ts";
import type { Document } from "../../functions/owner/documents.ts";
import { type Findings, withSnapshot } from "../../functions/owner/snapshot.ts";
import { authenticateHost } from "../../functions/rooms/auth.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { SECURITY_HEADERS } from "../page/security-headers.ts";
import type { ServedStorage } from "./storage.ts";

export const BACKUP_PATH = "/api/backup";

const HEADERS = { ...SECURITY_HEADERS, "cache-control": "private, no-store" };

const RESCUE = "To save all that can be read, run npx dice-hall export --force.";

async function sendBackup(storage: ServedStorage, games: Catalogue, response: ServerResponse): Promise<void> {
  const snapshot = storage.snapshot?.();
  async function send(documents: Iterable<Document>, { faults: [fault] }: Findings): Promise<void> {
    // Everything has been read by now. Closing the snapshot keeps a slow download from delaying `Database.scrub`.
    snapshot?.close();
    if (fault) throw new Error(fault);
    response.writeHead(200, { ...HEADERS, "content-type": "application/jsonl" });
    await pipeline(backupLines(documents), response);
  }
  await withSnapshot({ store: (snapshot ?? storage).store, games }, () => {}, send).finally(() => snapshot?.close());
}

export async function serveBackup(
  storage: ServedStorage,
  games: Catalogue,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    const { id } = await authenticateHost(storage.store, readHostKey(request.headers.authorization));
    if (id !== MAIN_ROOM) throw new Refusal("not_host", "Only the hall's owner can download a backup.");
    await sendBackup(storage, games, response).catch(({ message }: Error) => {
      throw new Refusal("internal_error", `No backup was made. ${message} ${RESCUE}`);
    });
  } catch (error) {
    if (response.headersSent) return void response.destroy();
    const problem = problemOf(error);
    response.writeHead(problem.status, { ...HEADERS, "content-type": "application/problem+json" });
    response.end(JSON.stringify(problem));
  }
}
