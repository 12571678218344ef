import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { AssignmentFields } from "../../../shared/formats/assignment/reply.ts";
import { ASSIGNMENT } from "../../../shared/formats/assignment/terms.ts";
import type { PageFormat } from "../../features/contests/format.ts";
import { winsRace } from "../race/format.ts";

export type Assignment = ContestReply & AssignmentFields;

export const assignment: PageFormat = {
  ...winsRace,
  terms: ASSIGNMENT,
  folder: "assignment",
  label: "Assignment",
  howToWin: "Everyone plays in their own time, alone or against the house. Only you and they see their results.",
};
