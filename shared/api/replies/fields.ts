import * as z from "zod/mini";

export const int = z.int();
export const string = z.string();
export const boolean = z.boolean();
export const maybeInt = z.nullable(int);
export const maybeString = z.nullable(string);
export const optionalInt = z.optional(int);
