import * as z from "zod/mini";
import { count, gameOrBoard, maybeCount } from "../core/stored-fields.ts";
import { isTimeZone } from "../core/time-zones.ts";

/** What a host can set for a room. */
export const houseRulesSchema = z.strictObject({
  /** Null means every game that the hall offers. */
  games: z.nullable(z.array(gameOrBoard)),
  /** Without it every table is friendly, and the page shows no chips. Players keep theirs, unseen. */
  betting: z.boolean(),
  startingChips: count,
  maxBid: maybeCount,
  payout: z.enum(["even", "fair"]),
  /** A player with fewer chips may top up to this many, once a day. */
  topUp: count,
  strictNames: z.boolean(),
  /** Nothing that names a member is shown without the key of a member, the host or the big screen. */
  membersOnly: z.boolean(),
  /** Without it only the host reads the boards, the season, or another player's record. */
  showBoards: z.boolean(),
  /** Without one, a top-up waits 24 hours, and files give times in UTC. */
  timeZone: z.nullish(z.string().check(z.refine(isTimeZone))),
});

export type HouseRules = z.infer<typeof houseRulesSchema>;
