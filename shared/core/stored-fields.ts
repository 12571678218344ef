// The building blocks of the stored shapes. Each shape is a schema, which gives its type and checks a backup's lines.
import * as z from "zod/mini";

export const count = z.int().check(z.gte(0));
export const maybeCount = z.nullable(count);
export const optionalCount = z.optional(count);
export const hex = (digits: number): z.ZodMiniString => z.string().check(z.regex(new RegExp(`^[0-9a-f]{${digits}}$`)));
export const id = hex(32);
export const roomId = z.union([id, z.literal("main")]);
export const gameOrBoard = z.string().check(z.regex(/^[a-z][a-z\d-]{0,49}$/));
/** A date, such as "2030-01-31". */
export const day = z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/));
export const keyHash = z.string().check(z.length(43));
export const code = z.string().check(z.regex(/^[A-Z\d-]{9,14}$/));
/** A flag that is stored only when it is true. */
export const optionalTrue = z.optional(z.literal(true));
/** Goes up with every change. A write succeeds only if the stored version is still the one that was read. */
export const version = count;

/** Whether text has the shape of the id of a match, a contest or a player. */
export const isId = (text: string): boolean => id.safeParse(text).success;

/** A number as text that sorts as the number does, for use in a sort key. */
export const ascending = (value: number): string => String(value).padStart(16, "0");
export const descending = (value: number): string => ascending(Number.MAX_SAFE_INTEGER - value);
