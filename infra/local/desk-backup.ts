// The backup that the owner downloads from the desk. It is no line of the route table, since Lambda could not send it.
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { roomOfKey } from "../../functions/access/hosts.ts";
import { problemOf } from "../../functions/http/problem.ts";
import { readHostKey } from "../../functions/keys.ts";
import { backupLines } from "../../functions/owner/backup-lines.ts";
import { withSnapshot } from "../../functions/owner/snapshot.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import { MAIN_ROOM } from "../../shared/hall/house-rules.ts";
import { Refusal } from "../../shared/hall/refusal.ts";
import { SECURITY_HEADERS } from "../security-headers.ts";
import type { ServedStorage } from "./storage.ts";

export const BACKUP_PATH = "/api/backup";

const HEADERS = { ...SECURITY_HEADERS, "cache-control": "private, no-store" };

async function sendBackup(storage: ServedStorage, games: Catalogue, response: ServerResponse): Promise<void> {
  const snapshot = storage.snapshot?.();
  const hall = { store: (snapshot ?? storage).store, games };
  await withSnapshot(
    hall,
    () => {},
    async (documents, { faults: [fault] }) => {
      if (fault) {
        const advice = "To save all that can be read, run dice-hall export --force.";
        throw new Refusal("invalid_request", `The hall's data does not pass its audit. ${fault} ${advice}`);
      }
      await pipeline(
        backupLines(documents),
        response.writeHead(200, { ...HEADERS, "content-type": "application/jsonl" }),
      );
    },
  ).finally(() => snapshot?.close());
}

export async function serveBackup(
  storage: ServedStorage,
  games: Catalogue,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    const { id } = await roomOfKey(storage, readHostKey(request.headers.authorization));
    if (id !== MAIN_ROOM) throw new Refusal("not_host", "Only the hall's owner can download a backup.");
    await sendBackup(storage, games, response);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problem = problemOf(error);
    response.writeHead(problem.status, { ...HEADERS, "content-type": "application/problem+json" });
    response.end(JSON.stringify(problem));
  }
}
