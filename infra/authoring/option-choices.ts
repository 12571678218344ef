import * as z from "zod/mini";
import type { Game } from "../../shared/engine/game.ts";
import { NO_OPTIONS } from "../../shared/matches/opening.ts";

type Schema = z.core.JSONSchema.JSONSchema;

const MOST_CHOICES = 50;

/** The values to try for one option: all that its schema enumerates, or else its default and the ends of its range. */
function valuesOf(field: Schema): unknown[] {
  if (field.enum) return field.enum;
  if ("const" in field) return [field.const];
  if (field.anyOf) return field.anyOf.flatMap(valuesOf);
  if (field.type === "boolean") return [false, true];
  // Zod reports an unbounded integer's limits as the largest safe integers, which are not worth trying.
  const ends = [field.minimum, field.maximum].filter((end) => Math.abs(end ?? Infinity) < Number.MAX_SAFE_INTEGER);
  return [...new Set([field.default, ...ends])];
}

/** Combinations of options that a game accepts, as far as its schema enumerates them. The list may be empty. */
export function optionChoices(game: Game): unknown[] {
  const schema = game.schemas?.options ?? NO_OPTIONS;
  const { properties = {} } = z.toJSONSchema(schema, { unrepresentable: "any" });
  let choices: object[] = [{}];
  for (const [name, field] of Object.entries(properties)) {
    const values = valuesOf(field as Schema);
    choices = values.flatMap((value) => choices.map((choice) => ({ ...choice, [name]: value })));
    const stride = Math.ceil(choices.length / MOST_CHOICES);
    choices = choices.filter((_, index) => index % stride === 0);
  }
  const accepted = choices.filter((choice) => z.safeParse(schema, choice).success);
  // Drops duplicates: leaving a field out can mean the same as giving its default.
  return [...new Map(accepted.map((choice) => [JSON.stringify(z.parse(schema, choice)), choice])).values()];
}
