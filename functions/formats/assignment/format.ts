// An assignment is a race for wins that nobody joins. A player gets their `Entrant` row with their first match, so
// setting one writes nothing for each member, and later members are in it too.

import { Refusal } from "../../../shared/core/refusal.ts";
import { ASSIGNMENT } from "../../../shared/formats/assignment/terms.ts";
import type { ContestFormat } from "../../core/services.ts";
import { raceFormat } from "../../races/format.ts";
import { assignmentStandings } from "./standings.ts";

const race = raceFormat(ASSIGNMENT);

export const assignmentFormat: ContestFormat = {
  ...race,
  enter: async (_, contest) => contest,
  mostEnteredAtOnce: undefined,
  enterAtTable: (services, contest, playerId) => race.enter(services, contest, [playerId]),
  async leave(services, contest, playerId, exit) {
    if (exit === "left") throw new Refusal("not_host", "Only the host can take someone out of an assignment.");
    // The row records that they are out.
    await race.enter(services, contest, [playerId]);
    return race.leave(services, contest, playerId, exit);
  },
  standings: assignmentStandings,
};
