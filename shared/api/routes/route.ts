import * as z from "zod/mini";
import { fields, text, wholeNumber } from "../../engine/input.ts";
import { MAIN_ROOM } from "../../rooms/terms.ts";
import { string } from "../replies/fields.ts";

export const MAX_BODY_BYTES = 4096;

export interface Route {
  /** The Lambda function that answers, by the name of its file in `functions/lambda/`. */
  handler: "players" | "matches" | "leaderboard" | "catalogue" | "host";
  summary: string;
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

// The parts that several routes share.

export const paging = { limit: z._default(wholeNumber(1, 100), 25), cursor: z.optional(text) };
/** A job's route works for up to `wait` seconds. If the job is then unfinished, it answers 202, and is asked again. */
export const asJob = { query: z.object({ wait: z._default(wholeNumber(0, 15), 15) }), statuses: [200, 202] } as const;
export const nothing = z.nullable(fields({}));
export const secret = text.check(z.regex(/^[\w.~-]{32,128}$/, "must be 32 to 128 URL-safe characters."));
export const signIn = fields({ code: text, requestId: z.optional(secret) });
export const codeReply = z.object({ code: string, expiresAt: string });
export const room = z._default(text, MAIN_ROOM);
// Each hall has its own games and boards, so the handlers check these, and the OpenAPI document lists the choices.
export const gameId = z.clone(text);
export const boardId = z.clone(text);
export const forAnySite = {
  "access-control-allow-origin": "*",
  "access-control-allow-headers": "*",
  "access-control-expose-headers": "etag",
};
// The rules check a bid later, since it has its own error code, and other refusals must come before it.
export const bid = z.optional(z.unknown().check(z.meta({ type: "integer", minimum: 1 })));
export const secondsPerMove = wholeNumber(0, 600).check(
  z.refine(
    (seconds) => seconds === 0 || seconds >= 5,
    "is too small. Give a whole number from 5 to 600, or 0 for none.",
  ),
);
