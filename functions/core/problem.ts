import { STATUS_CODES } from "node:http";
import type { Problem } from "../../shared/api/replies/fields.ts";
import { Refusal, STATUS_OF } from "../../shared/core/refusal.ts";
import { GameFault } from "../../shared/engine/fault.ts";
import { Conflict, Unavailable } from "../store/retry.ts";
import { inPlainWords } from "./plain-words.ts";

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof GameFault) return new Refusal("game_failed", "This game failed. Tell the hall's owner.");
  return error instanceof Conflict || error instanceof Unavailable
    ? new Refusal("try_again", "The hall is busy or its database is not answering. Try again in a moment.")
    : new Refusal("internal_error", "Something went wrong in the hall. If it keeps happening, tell its owner.");
}

/** What a client is told of any error. */
export function problemOf(error: unknown): Problem {
  const refusal = refusalFor(error);
  const { code, message, facts } = refusal;
  const status = STATUS_OF[code];
  return {
    status,
    title: STATUS_CODES[status] as string,
    code,
    detail: message,
    plain: inPlainWords(refusal),
    ...facts,
  };
}
