import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { AssignmentFields } from "../../../shared/formats/assignment/reply.ts";
import { ASSIGNMENT } from "../../../shared/formats/assignment/terms.ts";
import type { PageFormat } from "../../features/contests/format.ts";

export type Assignment = ContestReply & AssignmentFields;

export const assignment: PageFormat = {
  terms: ASSIGNMENT,
  folder: "assignment",
  label: "Assignment",
  howToWin: "Everyone plays in their own time, alone or against the house. Only you and they see their results.",
  endWarning: "The house plays out the open matches, and nobody can play more.",
  unrankedHeading: "Yet to finish a match",
  columns: [
    ["played", "Played"],
    ["score", "Won"],
  ],
};
