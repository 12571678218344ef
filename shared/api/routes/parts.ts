// The parts that several routes share.

import * as z from "zod/mini";
import { fields, text, wholeNumber } from "../../engine/input.ts";
import { MAIN_ROOM } from "../../rooms/terms.ts";

export const paging = { limit: z._default(wholeNumber(1, 100), 25), cursor: z.optional(text) };
/** A job's route works for up to `wait` seconds. If the job is then unfinished, it answers 202, and is asked again. */
export const asJob = { query: z.object({ wait: z._default(wholeNumber(0, 15), 15) }), statuses: [200, 202] } as const;
export const nothing = z.nullable(fields({}));
export const secret = text.check(z.regex(/^[\w.~-]{32,128}$/, "must be 32 to 128 URL-safe characters."));
export const signIn = fields({ code: text, requestId: z.optional(secret) });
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

const MOST_TITLE_LENGTH = 60;

export const title = text.check(
  z.trim(),
  z.minLength(1, "is blank. Give a few words."),
  z.maxLength(MOST_TITLE_LENGTH, `is too long. Give at most ${MOST_TITLE_LENGTH} characters.`),
  z.refine(
    (typed) => !/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(typed),
    "holds a control character. Leave it out.",
  ),
);
export const gameIds = z
  .array(gameId, "is not a list. Give the games' ids.")
  .check(z.minLength(1, "is empty. Name a game."));
