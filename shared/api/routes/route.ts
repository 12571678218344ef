import type * as z from "zod/mini";

/** A line of the route table. `../reference/` says what each route and field means. */
export interface Route {
  /** The Lambda function that answers, by the name of its file in `functions/lambda/`. */
  handler: "players" | "matches" | "leaderboard" | "catalogue" | "host";
  /**
   * Left out, the route is private: in a room that is `membersOnly`, it takes the key of a member, the host or the big
   * screen. "anyone" is for a reply that names no member. "key's holder" is for one that gives only what the caller's
   * key opens, which its handler checks.
   */
  openTo?: "anyone" | "key's holder";
  /** It also takes the key of the room's big screen, which otherwise reads only contests, with their matches and dice. */
  takesRoomScreenKey?: true;
  /** It ranks the room's players. Where the house rule `showBoards` is off, only the host may read it. */
  isBoard?: true;
  /** It takes a player's key. */
  needsKey?: true;
  /** With `needsKey`: the key of the room's host, or of the owner, will do instead. */
  orHostKey?: true;
  /** "host" takes the key of the room's host or of the owner, and "owner" only the owner's. */
  needsHostKey?: "host" | "owner";
  query?: z.ZodMiniObject;
  body?: z.ZodMiniType;
  maxBodyBytes?: number;
  /** The statuses of a success. By default only 200. */
  statuses?: readonly number[];
  /** Gives the reply's type and its OpenAPI schema. Replies are not checked against it at run time. */
  reply: z.ZodMiniType;
  /** Sent with every answer, refusals too. */
  headers?: Record<string, string>;
}
