import type * as z from "zod/mini";
import type { FormatTerms } from "../contests/terms.ts";
import { ASSIGNMENT_REFERENCE } from "./assignment/reference.ts";
import { ASSIGNMENT_REPLY } from "./assignment/reply.ts";
import { ASSIGNMENT } from "./assignment/terms.ts";
import { BUNCO_NIGHT_REFERENCE } from "./bunco-night/reference.ts";
import { BUNCO_NIGHT_REPLY } from "./bunco-night/reply.ts";
import { BUNCO_NIGHT } from "./bunco-night/terms.ts";
import { KNOCKOUT_REFERENCE } from "./knockout/reference.ts";
import { KNOCKOUT_REPLY } from "./knockout/reply.ts";
import { KNOCKOUT } from "./knockout/terms.ts";
import { CHIPS_RACE_REFERENCE, WINS_RACE_REFERENCE } from "./race/reference.ts";
import { CHIPS_RACE, WINS_RACE } from "./race/terms.ts";

/** The fields that a format adds to the API's contest, and to each of its standings. */
interface ReplyFields {
  contestFields?: z.core.$ZodShape;
  standingFields?: z.core.$ZodShape;
}

/** The formats as the route table and the OpenAPI document describe them. */
export const DESCRIBED_FORMATS: readonly (FormatTerms & ReplyFields)[] = [
  CHIPS_RACE,
  WINS_RACE,
  { ...BUNCO_NIGHT, ...BUNCO_NIGHT_REPLY },
  { ...KNOCKOUT, ...KNOCKOUT_REPLY },
  { ...ASSIGNMENT, ...ASSIGNMENT_REPLY },
];

export const FORMAT_IDS = DESCRIBED_FORMATS.map(({ id }) => id);

/** The formats' words in the OpenAPI document. This is a list of its own, so that other bundles leave it out. */
export const FORMAT_REFERENCES: readonly { description: string; contestFields?: Record<string, string> }[] = [
  CHIPS_RACE_REFERENCE,
  WINS_RACE_REFERENCE,
  BUNCO_NIGHT_REFERENCE,
  KNOCKOUT_REFERENCE,
  ASSIGNMENT_REFERENCE,
];
