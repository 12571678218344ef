import { readEntry, withoutLeavers } from "../../../shared/formats/bunco-night/real-dice.ts";
import { showNight } from "../../../shared/formats/bunco-night/reply.ts";
import type { NightResult } from "../../../shared/formats/bunco-night/scores.ts";
import {
  nightResultOf,
  nightResultSchema,
  nightStandings,
  scoresOf,
} from "../../../shared/formats/bunco-night/scores.ts";
import { addGuest, withFirstRound, withNextRound } from "../../../shared/formats/bunco-night/seating.ts";
import { BUNCO_NIGHT, PARTY_GAME, roundsIn, targetOf } from "../../../shared/formats/bunco-night/terms.ts";
import { isOpen } from "../../../shared/matches/match.ts";
import { formatWithRounds } from "../../rounds/format.ts";

export const buncoNightFormat = formatWithRounds<NightResult>({
  terms: BUNCO_NIGHT,
  resultSchema: nightResultSchema,
  addGuest,
  withFirstRound,
  withNextRound,
  isLastRound: (contest, night) => night.rounds.length === roundsIn(contest),
  playAt: (_contest, { round, table }) => ({
    game: PARTY_GAME,
    options: { target: targetOf(round), head: table === 1 },
  }),
  resultOf: nightResultOf,
  scoresOf,
  placesOf: nightStandings,
  show: showNight,
  // A leaver's partner still needs a teammate, so the house plays on for them.
  leavingIsAutoplay: true,
  autoplayLasts: true,
  realDice: { readEntry, withoutLeavers, hasBell: true },

  /** The bell rings at every other table once the head table has finished. */
  stepFor(match, [head]) {
    return !(head && isOpen(head)) && !match.play?.rung ? { kind: "bell" } : undefined;
  },
});
