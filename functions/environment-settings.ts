import type { Catalogue } from "../shared/engine/catalogue.ts";
import { type HallSettings, settingsWithDefaults } from "./hall.ts";

/** Apart from `hallFromEnvironment`, so that a function with no store is bundled without the SDK. */
export function settingsFromEnvironment(games: Catalogue): HallSettings {
  return settingsWithDefaults({ games, title: process.env.HALL_TITLE, joinCode: process.env.JOIN_CODE });
}

/** For the function that registers players. A code that went missing must stop it, and not let everyone in. */
export function requireDoorSetting(): void {
  const { JOIN_CODE, OPEN_REGISTRATION } = process.env;
  if (JOIN_CODE?.trim() || OPEN_REGISTRATION === "true") return;
  throw new Error("The variable JOIN_CODE is not set, and OPEN_REGISTRATION is not true. Deploy the hall again.");
}
