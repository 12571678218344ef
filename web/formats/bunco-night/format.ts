import {
  BUNCO_NIGHT,
  MOST_PARTY_GUESTS,
  PARTY_GAME,
  PARTY_SEATS,
  roundsIn,
} from "../../../shared/formats/bunco-night/terms.ts";
import type { PageFormat } from "../../features/contests/format.ts";
import type { NightContest } from "./night.ts";

export const buncoNight: PageFormat<NightContest> = {
  terms: BUNCO_NIGHT,
  folder: "bunco-night",
  label: "Bunco night",
  howToWin: `Tables of four, changing partners, and a bell. It takes ${PARTY_SEATS} to ${MOST_PARTY_GUESTS} players.`,
  endWarning: "The bell rings, and the house finishes this round.",
  columns: [
    ["points", "Points"],
    ["buncos", "Buncos"],
    ["score", "Won"],
  ],
  unrankedHeading: "Not ranked yet",
  describePlay: (contest) => `${roundsIn(contest)} rounds`,
  describeProgress: ({ party }) => `Round ${party.round} of ${party.rounds}`,
  isPaused: ({ party }) => (party.round < party.rounds ? party.paused : undefined),
  endedRound: ({ party }) => (party.nextTables ? party.round : undefined),
  rounds: {
    noun: "night",
    ownGame: PARTY_GAME,
    latecomerNote: "A latecomer needs an empty seat, shown as Ghost, and takes it in the next round.",
  },
};
