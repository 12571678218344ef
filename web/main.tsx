import games from "built:games";
import { render } from "preact";
import { App, startBackgroundWork } from "./app.tsx";
import { surviveTranslation } from "./client/translation.ts";
import { wake } from "./client/wake.ts";
import { listings } from "./state/listings.ts";

// Ignores the second click of a double click, which would press whatever the first one brought up.
addEventListener(
  "click",
  (event) => {
    if (event.detail !== 2 || !(event.target as Element).closest("button:not([data-repeats]), a")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
// Ignores the repeats of a held Enter key, which would make one move after another.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
addEventListener("focus", wake);
addEventListener("online", wake);
document.addEventListener("visibilitychange", () => document.hidden || wake());

listings.value = games;
startBackgroundWork();
document.body.replaceChildren();
surviveTranslation();
render(<App />, document.body);
