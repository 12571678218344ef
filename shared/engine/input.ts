import * as z from "zod/mini";
import { listed } from "./words.ts";

// Schemas for input as people type it. Each message continues a sentence that opens with the field's name.

type Issue = { input?: unknown };

/** A schema's error option. The message is `wrong`, or "is missing", and then `wayOut`, which says what to give. */
const unless = (wrong: string, wayOut: string) => ({
  error: ({ input }: Issue): string => `${input === undefined ? "is missing" : wrong}. ${wayOut}`,
});

export function numberFault(input: unknown, min: number): string {
  if (input === undefined) return "is missing";
  if (input === null || (typeof input === "string" && !input.trim())) return "is blank";
  const looksNumeric = typeof input === "number" || (typeof input === "string" && /^-?\d*\.?\d+$/.test(input.trim()));
  if (!looksNumeric) return "is not a number";
  const text = String(input).trim();
  if (text.startsWith("-")) return "is negative";
  if (typeof input === "string" ? text.includes(".") : Number(input) % 1 > 0) return "is a fraction";
  return Number(input) < min ? "is too small" : "is too large";
}

export function readDigits(input: unknown): unknown {
  // Adding 0 turns JSON's -0 into 0.
  if (typeof input === "number") return input + 0;
  return typeof input === "string" && /^\s*\d+\s*$/.test(input) ? Number(input) : input;
}

export function wholeNumber(min: number, max?: number): z.ZodMiniType<number> {
  const range = max === undefined ? `of ${min} or more` : `from ${min} to ${max}`;
  const error = ({ input }: Issue): string => `${numberFault(input, min)}. Give a whole number ${range}.`;
  const bounds = [z.gte(min, { error }), ...(max === undefined ? [] : [z.lte(max, { error })])];
  return z.pipe(z.transform(readDigits), z.int({ error }).check(...bounds));
}

export function word<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.pipe(
    z.transform((input: unknown) => (typeof input === "string" ? input.trim().toLowerCase() : input)),
    z.enum(words, unless("is not one of the choices", `Give ${listed(words, "or")}.`)),
  ) as z.ZodMiniType<Word>;
}

export const text = z.string(unless("is not text", "Give it in quotes."));

export const flag = z.boolean(unless("is neither true nor false", "Give true or false, without quotes."));

export function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  const names = Object.keys(shape);
  const known = names.length ? `It takes ${listed(names)}.` : "It takes no fields.";
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has an unknown field, ${JSON.stringify(issue.keys[0]?.slice(0, 40))}. ${known}`
        : `must be a JSON object. ${known}`,
  });
}
