import { changeEntrant, type Entrant } from "../../shared/contests/entrant.ts";
import { scoresheetWrites } from "../contests/scoresheet.ts";
import { entrantWrite } from "../contests/store.ts";
import type { Services } from "../core/services.ts";
import { commit } from "../push/announce.ts";

/** Changes an entrant's row together with the scoresheet, and tells the contest's followers. */
export async function saveEntrant(services: Services, before: Entrant, change: Partial<Entrant>): Promise<void> {
  const update = { before, after: changeEntrant(before, change) };
  const writes = [entrantWrite(update), ...(await scoresheetWrites(services.store, [update]))];
  await commit(services, [{ writes, topics: [{ follow: "contest", id: before.contestId }] }]);
}
