import { matchTagOf } from "../../functions/core/log.ts";
import type { Call } from "./call.ts";
import { withStore } from "./connect.ts";
import { say, UsageError } from "./terminal.ts";

export async function findMatch({ argument: tag, flags, terminal }: Call): Promise<boolean> {
  if (!/^[0-9a-f]{12}$/.test(tag)) throw new UsageError("A matchTag is 12 characters of 0-9 and a-f.");
  const matchId = await withStore(flags, async (store) => {
    // By its key, so that a match that cannot be read is found too.
    for await (const { pk, sk } of store.scan()) {
      const id = pk.slice("match#".length);
      if (sk === "match" && matchTagOf(id) === tag) return id;
    }
  });
  if (!matchId) throw new Error(`No match in this hall has the tag ${tag}.`);
  say(terminal.stdout, matchId);
  return true;
}
