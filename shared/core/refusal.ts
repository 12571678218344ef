import * as z from "zod/mini";
import { word } from "../engine/input.ts";

/** Every reason to refuse a request, with its HTTP status. */
export const STATUS_OF = {
  invalid_request: 400,
  invalid_name: 400,
  invalid_bid: 400,
  invalid_move: 400,
  unauthorized: 401,
  not_seated: 403,
  not_host: 403,
  not_invited: 403,
  members_only: 403,
  boards_hidden: 403,
  wrong_join_code: 403,
  wrong_room: 403,
  room_closed: 403,
  name_barred: 403,
  room_not_found: 404,
  player_not_found: 404,
  match_not_found: 404,
  not_found: 404,
  name_taken: 409,
  no_chips: 409,
  no_top_up: 409,
  no_daily: 409,
  room_paused: 409,
  already_playing: 409,
  already_seated: 409,
  match_full: 409,
  not_your_turn: 409,
  stale_version: 409,
  match_over: 409,
  match_not_over: 409,
  unknown_game: 409,
  contest_not_found: 404,
  not_entered: 403,
  contest_over: 409,
  contest_not_started: 409,
  contest_full: 409,
  no_matches_left: 409,
  too_few: 409,
  result_entered: 409,
  round_over: 409,
  round_not_over: 409,
  too_large: 413,
  too_many: 429,
  internal_error: 500,
  game_failed: 500,
  try_again: 503,
};

export type RefusalCode = keyof typeof STATUS_OF;

interface Facts {
  matchId?: string;
  /** A name that would be accepted. */
  suggestion?: string;
  /** What a page shows, if the message is written for the author of a program. */
  plain?: string;
}

/** A request that the hall turns down. Its message is shown to people, and names the cause and what to do. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly facts: Facts;

  constructor(code: RefusalCode, detail: string, facts: Facts = {}) {
    super(detail);
    this.code = code;
    this.facts = facts;
  }
}

/** Parses input, or throws a refusal. `whole` is what the message calls the input, if no one field is at fault. */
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

/** The choice whose id was typed, or a refusal that lists them all. `field` is what the message calls the input. */
export function chooseById<Choice extends { id: string }>(
  choices: readonly Choice[],
  typed: unknown,
  field: string,
): Choice {
  const id = parse(word(choices.map((choice) => choice.id)), typed, "invalid_request", field);
  return choices.find((choice) => choice.id === id) as Choice;
}
