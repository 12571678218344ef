import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { place } from "../../client/router.ts";
import { stored } from "../../client/storage.ts";

// The only part of the desk that is in the first load, so that a key leaves the address before anything is fetched.

export const hostKeys = stored<string[]>("host-keys", []);

/** The code or key in the link that was just opened, until the desk has dealt with it. */
export const openedLink = signal("");

place.subscribe((here) => {
  if (here.screen !== "desk" || !here.id) return;
  history.replaceState(null, "", "#/desk");
  openedLink.value = here.id;
  place.value = { ...here, id: "" };
});

export function WayToDesk(): JSX.Element | null {
  const shown = hostKeys.value.length > 0 && !["desk", "match"].includes(place.value.screen);
  return shown ? (
    <p class="notice">
      This browser holds a host's key. <a href="#/desk">Back to the desk</a>
    </p>
  ) : null;
}
