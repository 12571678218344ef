import type { FormatTerms } from "./terms.ts";

/** Whether a format gives each player a purse to bid from, and so needs the house rule `betting`. */
export const takesBets = ({ defaults }: FormatTerms): boolean => "chips" in defaults;
