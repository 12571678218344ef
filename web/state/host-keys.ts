import { signal } from "@preact/signals";
import { place } from "../client/router.ts";
import { stored } from "../client/storage.ts";

// The hosts' keys that this browser holds. This file is in the first load, so that a desk link's code is taken out of
// the address before anything is fetched.

export const hostKeys = stored<string[]>("host-keys", []);

/** The code or key from the desk link that was just opened. The desk clears it once it has tried to sign in. */
export const openedLink = signal("");

place.subscribe((here) => {
  if (here.screen !== "desk" || !here.id) return;
  history.replaceState(null, "", "#/desk");
  openedLink.value = here.id;
  place.value = { ...here, id: "" };
});
