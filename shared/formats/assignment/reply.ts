import * as z from "zod/mini";

const contestFields = {
  /** Those of `unranked` who have opened no match. Like the standings, it is empty for all but the host. */
  notBegun: z.array(z.string()),
};

export const ASSIGNMENT_REPLY = { contestFields };

export type AssignmentFields = z.infer<z.ZodMiniObject<typeof contestFields>>;
