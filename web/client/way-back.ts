import { MINUTE } from "../../shared/core/times.ts";
import { place } from "./router.ts";
import { stored } from "./storage.ts";

// Where a visitor goes once they have signed in or joined a room.

const WAY_BACK_MS = 10 * MINUTE;
const SIGN_IN_SCREENS = ["card", "join", "players"];
const NOWHERE = { from: "", until: 0 };

/** The address of the members-only screen that this tab was refused, to return to after signing in. */
let turnedAwayFrom: string | undefined;
/** A stored copy of `turnedAwayFrom` with an expiry, because scanning a card signs in from a new tab. */
const turnedAway = stored("turned-away", NOWHERE);

function forgetWayBack(): void {
  turnedAwayFrom = undefined;
  turnedAway.value = NOWHERE;
}

/** Makes the next sign-in or join return to this screen, unless the visitor goes elsewhere first. */
export function returnHereAfterSignIn({ inAnyTab }: { inAnyTab: boolean }): void {
  turnedAwayFrom = location.hash.slice(2);
  if (inAnyTab) turnedAway.value = { from: turnedAwayFrom, until: Date.now() + WAY_BACK_MS };
}

place.subscribe(({ screen }) => turnedAwayFrom && !SIGN_IN_SCREENS.includes(screen) && forgetWayBack());

/** The address to go to after a sign-in or a join: the screen that led to it, or else the home screen. */
export function wayBack(): string {
  const { from, until } = turnedAway.peek();
  return `#/${place.peek().query.get("back") ?? turnedAwayFrom ?? (until > Date.now() ? from : "")}`;
}

/** Goes to `wayBack()`, replacing the sign-in screen in the browser's history. */
export function goBackFromSignIn(): void {
  location.replace(wayBack());
  forgetWayBack();
}
