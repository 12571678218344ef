import { stillIn } from "../../../shared/formats/knockout/bracket.ts";
import { readEntry, refuseCorrection, withoutLeavers } from "../../../shared/formats/knockout/real-dice.ts";
import { showKnockout } from "../../../shared/formats/knockout/reply.ts";
import type { KnockoutResult } from "../../../shared/formats/knockout/result.ts";
import { knockoutResultOf, knockoutResultSchema } from "../../../shared/formats/knockout/result.ts";
import { knockoutStandings, scoresOf } from "../../../shared/formats/knockout/scores.ts";
import { addGuest, withFirstRound, withNextRound, withReplays } from "../../../shared/formats/knockout/seating.ts";
import { KNOCKOUT } from "../../../shared/formats/knockout/terms.ts";
import { formatWithRounds } from "../../rounds/format.ts";

export const knockoutFormat = formatWithRounds<KnockoutResult>({
  terms: KNOCKOUT,
  resultSchema: knockoutResultSchema,
  addGuest,
  withFirstRound,
  withNextRound,
  withReplays,
  stillIn,
  isLastRound: (_contest, knockout) => stillIn(knockout).length < 2,
  playAt: ({ games, options }) => ({ game: games[0] as string, options }),
  resultOf: knockoutResultOf,
  scoresOf,
  placesOf: knockoutStandings,
  show: showKnockout,
  leavingIsAutoplay: false,
  // A seat that makes no move loses, so everyone must get their chance in each match.
  autoplayLasts: false,
  realDice: { readEntry, refuseCorrection, withoutLeavers, hasBell: false },
});
