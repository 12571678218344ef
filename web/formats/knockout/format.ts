import { KNOCKOUT, KNOCKOUT_SEATS, MOST_KNOCKOUT_GUESTS } from "../../../shared/formats/knockout/terms.ts";
import type { PageFormat } from "../../features/contests/format.ts";
import { isInPlay, type KnockoutContest, pairingsIn, roundTitle } from "./knockout.ts";

export const knockout: PageFormat<KnockoutContest> = {
  terms: KNOCKOUT,
  folder: "knockout",
  label: "Knockout",
  howToWin: `One against one, and the loser is out. It takes ${KNOCKOUT_SEATS} to ${MOST_KNOCKOUT_GUESTS} players.`,
  endWarning: "The matches in play decide nothing, and players are ranked by the round that they reached.",
  columns: [
    ["played", "Played"],
    ["score", "Won"],
  ],
  unrankedHeading: "Yet to play",
  describeProgress: ({ bracket }) => roundTitle(bracket, bracket.round),
  isPaused: ({ bracket }) => (bracket.round < bracket.rounds ? bracket.paused : undefined),
  endedRound: ({ bracket }) => (pairingsIn(bracket, bracket.round).some(isInPlay) ? undefined : bracket.round),
  rounds: {
    noun: "knockout",
    closesAtStart: true,
    busyWarning: "A seat that makes no move there loses, so finish or leave this match now.",
  },
};
