import * as z from "zod/mini";

export type RefusalCode =
  | "invalid_request"
  | "invalid_name"
  | "invalid_bid"
  | "invalid_move"
  | "unauthorized"
  | "not_seated"
  | "not_host"
  | "not_invited"
  | "members_only"
  | "wrong_join_code"
  | "player_not_found"
  | "match_not_found"
  | "not_found"
  | "name_taken"
  | "no_chips"
  | "already_playing"
  | "already_seated"
  | "match_full"
  | "not_your_turn"
  | "stale_version"
  | "match_over"
  | "match_not_over"
  | "unknown_game"
  | "game_failed"
  | "room_not_found"
  | "room_closed"
  | "wrong_room"
  | "name_barred"
  | "no_top_up"
  | "contest_not_found"
  | "not_entered"
  | "contest_over"
  | "contest_not_started"
  | "contest_full"
  | "no_matches_left"
  | "too_few"
  | "too_large"
  | "too_many"
  | "internal_error"
  | "try_again";

interface Facts {
  matchId?: string;
  /** A name that would do. */
  suggestion?: string;
}

/** A request that the hall turns down. The message names the cause and the way out, for people. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly facts: Facts;

  constructor(code: RefusalCode, detail: string, facts: Facts = {}) {
    super(detail);
    this.code = code;
    this.facts = facts;
  }
}

/** Reads input, or refuses it. `whole` names the input itself, for faults that belong to no one field. */
export function parse<Output>(
  schema: z.core.$ZodType<Output>,
  input: unknown,
  code: RefusalCode,
  whole: string,
): Output {
  const result = z.safeParse(schema, input);
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt field is also a missing one, and the spelling is the cause.
  const issue = issues.find((each) => each.code === "unrecognized_keys") ?? issues[0];
  throw new Refusal(code, `${issue?.path.length ? `"${issue.path.join(".")}"` : whole} ${issue?.message}`);
}
