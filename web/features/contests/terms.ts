import type { ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { counted, listed } from "../../../shared/engine/words.ts";
import { ROUNDS_IN_A_SET } from "../../../shared/formats/bunco-night/terms.ts";
import { listingOf } from "../../state/listings.ts";

export const FORMAT_NAMES: Record<Format, string> = {
  chips: "Most chips",
  wins: "Most wins",
  "party-bunco": "Party Bunco",
};

export const HOW_TO_WIN: Record<Format, string> = {
  chips: "Everyone gets the same purse, for this contest alone. The largest purse at the end wins.",
  wins: "There are no bids. Whoever wins the most matches wins.",
  "party-bunco": "Tables of four, changing partners, and a bell. It takes 4 to 48 people.",
};

const GAMES_NAMED = 3;

export function termsOf({ format, games, minutes, chips, maxMatches, sets }: ContestSummaryReply): string {
  const names =
    games.length > GAMES_NAMED ? counted(games.length, "game") : listed(games.map((id) => listingOf(id).name));
  const terms = [
    FORMAT_NAMES[format],
    minutes && counted(minutes, "minute"),
    chips && `a purse of ${chips}`,
    maxMatches && `${counted(maxMatches, "match", "matches")} each`,
    sets ? `${sets * ROUNDS_IN_A_SET} rounds` : names,
  ];
  return terms.filter(Boolean).join(" · ");
}

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (place: number): string => `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;
