import games from "built:games";
import { render } from "preact";
import { App } from "./app.tsx";
import { ignoreRepeatedPresses } from "./client/repeated-presses.ts";
import { surviveTranslation } from "./client/translation.ts";
import { wakeOnReturn } from "./client/wake.ts";
import { followProfiles } from "./state/accounts.ts";
import { followRoom, recoverFromOutages } from "./state/hall.ts";
import { keepLesson } from "./state/lesson.ts";
import { listings } from "./state/listings.ts";
import { followOwnMatches } from "./state/own-matches.ts";
import { followReadingKeys } from "./state/reading-keys.ts";
import { followRefusedKeys } from "./state/refused-keys.ts";
import { eraseLeftovers } from "./state/room.ts";

/** Starts the background work that runs on every screen. */
function startBackgroundWork(): void {
  keepLesson();
  eraseLeftovers();
  followReadingKeys();
  followRoom();
  followRefusedKeys();
  recoverFromOutages();
  // If this fails, the next reading of the profile tries again.
  followProfiles(() => import("./state/new-name.ts").then((loaded) => loaded.takeNewNames()).catch(() => {}));
  followOwnMatches();
}

ignoreRepeatedPresses();
wakeOnReturn();
listings.value = games;
startBackgroundWork();
document.body.replaceChildren();
surviveTranslation();
render(<App />, document.body);
