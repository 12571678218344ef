import * as z from "zod/mini";
import { MAIN_ROOM } from "../rooms/terms.ts";
import { ROW_NAME } from "../dice-lab/roll-counts.ts";

// The fields that several kinds of document share.

export const count = z.int().check(z.gte(0));
export const maybeCount = z.nullable(count);
export const hex = (digits: number): z.ZodMiniString => z.string().check(z.regex(new RegExp(`^[0-9a-f]{${digits}}$`)));
export const id = hex(32);
export const roomId = z.union([id, z.literal(MAIN_ROOM)]);
export const gameOrBoard = z.string().check(z.regex(/^[a-z][a-z\d-]{0,49}$/));
export const mark = z.optional(z.literal(true));
export const rollCounts = z.record(z.string().check(z.regex(ROW_NAME)), z.string().check(z.regex(/^[a-z\d]{2,1000}$/)));
