import type { FormatTerms } from "../../contests/terms.ts";

/** A set number of matches of one game, which every member plays by themselves before it is due. */
export const ASSIGNMENT = {
  id: "assignment",
  name: "an assignment",
  defaults: { maxMatches: 3 },
  details: ["options", "due", "note"],
  required: ["maxMatches", "due"],
  hasOneGame: true,
  isPrivate: true,
  gameChoices: (offered) => offered.map(({ id }) => id),
} satisfies FormatTerms;
