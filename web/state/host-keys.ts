import { signal } from "@preact/signals";
import { place } from "../client/router.ts";
import { stored } from "../client/storage.ts";

// This is in the first load, so that a link's key is taken out of the address before anything is fetched.

export const hostKeys = stored<string[]>("host-keys", []);

/** The code or key in the link that was just opened, until the desk has dealt with it. */
export const openedLink = signal("");

place.subscribe((here) => {
  if (here.screen !== "desk" || !here.id) return;
  history.replaceState(null, "", "#/desk");
  openedLink.value = here.id;
  place.value = { ...here, id: "" };
});
