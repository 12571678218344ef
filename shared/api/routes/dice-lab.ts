import * as z from "zod/mini";
import { text, word } from "../../engine/input.ts";
import { int, maybeString, string } from "../replies/fields.ts";
import type { Route } from "./route.ts";

const findingReply = z.object({
  kind: string,
  rolls: int,
  faces: z.array(int),
  observed: z.array(int),
  expected: z.array(z.number()),
  settling: z.array(z.array(int)),
  test: z.nullable(z.object({ statistic: z.number(), degrees: int, p: z.number() })),
  verdict: string,
});

export const DICE_LAB_ROUTES = {
  "GET /api/rooms/{id}/dice": {
    handler: "players",
    query: z.object({ player: z.optional(text), contest: z.optional(text) }),
    reply: z.object({
      title: string,
      heldAt: z.optional(string),
      dice: z.array(findingReply),
      withheld: maybeString,
    }),
  },
  "GET /api/rooms/{id}/rolls": {
    handler: "host",
    needsHostKey: "host",
    query: z.object({
      contest: z.optional(text),
      cursor: z.optional(text),
      separator: z.optional(word(["comma", "semicolon"])),
    }),
    reply: z.object({ csv: string, skipped: z.array(string), nextCursor: maybeString }),
  },
} as const satisfies Record<string, Route>;
