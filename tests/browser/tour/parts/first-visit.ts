// The main hall before anything has been played.
import { button, link, register, see } from "../../support.ts";
import { goTo } from "../../table.ts";

export default async function tour({ visit, stop }) {
  const page = await visit("#/");
  await stop("Home, for a visitor", page, () => see(page, "Pull up a chair."));
  await stop("A name that is refused", page, async () => {
    await page.getByLabel("Your name").fill("R2D2");
    await page.keyboard.press("Enter");
  });
  const forVisitors = {
    "A set-up, for a visitor": "#/play/pig",
    "Players, for a visitor": "#/players",
    "No open tables": "#/tables",
    "An empty leaderboard": "#/leaderboard",
    "No contests": "#/contests",
    "Enter a code": "#/join",
    "Sign in with a card": "#/join?with=card",
    "The damage calculator": "#/lab",
    "The desk, with no key": "#/desk",
  };
  for (const [name, hash] of Object.entries(forVisitors)) await stop(name, page, () => goTo(page, hash));

  await goTo(page, "#/");
  await stop("Home, with a name", page, () => register(page, "Amara"));
  await stop("An empty record", page, () => goTo(page, "#/me"));
  await stop("An empty dice lab", page, () => goTo(page, "#/dice"));
  await stop("Players", page, () => link(page, "Players").click());
  await stop("Save my key", page, () => button(page, "Save my key").click());
  await stop("Add a device", page, () => button(page, "Add a device").click());
}
