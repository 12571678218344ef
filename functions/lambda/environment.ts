// What a function's bundle and variables say, apart from the database. The catalogue needs no more, and so loads no SDK.

import { Catalogue } from "../../shared/engine/catalogue.ts";
import type { Game } from "../../shared/engine/game.ts";
import { BUILT_IN_GAMES, CONTEST_GAMES } from "../../shared/games/index.ts";
import type { Settings } from "../core/services.ts";
import { settingsWithDefaults } from "../core/services.ts";

/** The owner's `games`, which the synth injects into each bundle. Outside a bundle there is no such name. */
declare const CHOSEN_GAMES: { offered: Game[]; withdrawn: Game[] } | undefined;

export function settingsFromEnvironment(): Settings {
  const games =
    typeof CHOSEN_GAMES === "undefined"
      ? new Catalogue(BUILT_IN_GAMES, CONTEST_GAMES)
      : new Catalogue(CHOSEN_GAMES.offered, CHOSEN_GAMES.withdrawn);
  return settingsWithDefaults({ games, title: process.env.HALL_TITLE, joinCode: process.env.JOIN_CODE });
}

/** If the join code goes missing, the function that registers players must stop, and not let everyone in. */
export function requireDoorSetting(): void {
  const { JOIN_CODE, OPEN_REGISTRATION } = process.env;
  if (JOIN_CODE?.trim() || OPEN_REGISTRATION === "true") return;
  throw new Error("The variable JOIN_CODE is not set, and OPEN_REGISTRATION is not true. Deploy the hall again.");
}
