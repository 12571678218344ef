import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { counted } from "../../../shared/engine/words.ts";
import { CHIPS_RACE, WINS_RACE } from "../../../shared/formats/race/terms.ts";
import type { PageFormat } from "../../features/contests/format.ts";

const race = {
  folder: "race",
  endWarning: "The house plays out the open matches. Unfinished solo matches count as losses.",
  unrankedHeading: "Yet to finish a match",
};

export const chipsRace: PageFormat = {
  ...race,
  terms: CHIPS_RACE,
  label: "Most chips",
  howToWin: "Everyone gets the same purse, for this contest alone. The largest purse at the end wins.",
  columns: [
    ["played", "Played"],
    ["score", "Chips"],
  ],
};

export const winsRace: PageFormat = {
  ...race,
  terms: WINS_RACE,
  label: "Most wins",
  howToWin: "Whoever wins the most matches wins.",
  columns: [
    ["played", "Played"],
    ["score", "Won"],
  ],
};

export const scoreUnit = ({ format }: ContestReply): string => (format === CHIPS_RACE.id ? "chip" : "win");

/** "120 chips", or "3 wins". */
export const describeScore = (contest: ContestReply, score: number): string => counted(score, scoreUnit(contest));
