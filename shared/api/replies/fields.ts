// The parts that replies are made of, and the reply that any refusal gets. `../reference/` says what each field means.

import * as z from "zod/mini";
import { type RefusalCode, STATUS_OF } from "../../core/refusal.ts";

export const int = z.int();
export const string = z.string();
export const boolean = z.boolean();
export const maybeInt = z.nullable(int);
export const maybeString = z.nullable(string);
export const optionalInt = z.optional(int);

export const problemReply = z.object({
  status: int,
  title: string,
  code: z.enum(Object.keys(STATUS_OF) as RefusalCode[]),
  detail: string,
  plain: z.optional(string),
  matchId: z.optional(string),
  suggestion: z.optional(string),
});

export type Problem = z.infer<typeof problemReply>;

export const codeReply = z.object({ code: string, expiresAt: string });

export const jobProgress = z.object({ done: int, total: int });

export type JobProgress = z.infer<typeof jobProgress>;
