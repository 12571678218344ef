import { setImmediate as nextTurn } from "node:timers/promises";
import { DynamoStore } from "../../../functions/store/dynamo-store.ts";
import { ensureTable, localClient } from "../../../infra/local/dynamodb.ts";
import { openStorage } from "../../support/emulator/dynalite.ts";
import { createEmulator } from "../../support/emulator/protocol.ts";
import { UNSIGNED, wireReply } from "../../support/faults.ts";
import { hallOn, seededBytes } from "../../support/hall.ts";

const MOST_TURNS_ON_THE_WIRE = 4;

/** A hall whose SDK reaches the emulator without a socket, to spare the long runs its cost. */
export async function openOnDynamoDb(settings) {
  const emulate = createEmulator(await openStorage());
  const bytes = seededBytes(`wire ${settings.seed}`);

  /** Lets other requests overtake this one. */
  async function travel() {
    for (let turns = bytes(1)[0] % MOST_TURNS_ON_THE_WIRE; turns >= 0; turns--) await nextTurn();
  }

  const wire = {
    async handle({ headers, body }) {
      await travel();
      const text = typeof body === "string" ? body : new TextDecoder().decode(body);
      const { status, json } = await emulate(headers["x-amz-target"], text);
      await travel();
      return wireReply(json, status);
    },
  };
  const [endpoint, table] = ["http://127.0.0.1", "hall"];
  const client = localClient(endpoint, { signer: UNSIGNED, requestHandler: wire });
  await ensureTable(client, table);
  return Object.assign(hallOn(new DynamoStore(client, table), settings), { endpoint, table, wire });
}
