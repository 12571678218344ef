import { CHIPS_RACE, WINS_RACE } from "../../shared/formats/race/terms.ts";
import type { ContestFormat } from "../core/services.ts";
import { raceFormat } from "../races/format.ts";
import { assignmentFormat } from "./assignment/format.ts";
import { buncoNightFormat } from "./bunco-night/format.ts";
import { knockoutFormat } from "./knockout/format.ts";

/** The formats that a host can choose. A new one is added here, in `shared/formats/` and in `web/formats/`. */
export const FORMATS: readonly ContestFormat[] = [
  raceFormat(CHIPS_RACE),
  raceFormat(WINS_RACE),
  buncoNightFormat,
  knockoutFormat,
  assignmentFormat,
];
