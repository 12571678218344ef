import { button, link } from "../../support.ts";
import { goTo } from "../../table.ts";

export default async function tour({ visit, stop }) {
  const page = await visit("#/workshop");
  async function open(experiment) {
    await goTo(page, "#/workshop");
    await link(page, experiment).click();
  }

  await stop("The shelf", page, () => link(page, "The total of two").waitFor());
  await stop("Roll many, a prediction", page, () => open("The total of two"));
  await stop("Roll many, rolled", page, async () => {
    await button(page, "7").click();
    await button(page, "Roll 100").click();
    await page.getByLabel("Compare with the exact chances").check();
  });
  await stop("Change the set-up", page, () => button(page, "Change the set-up").click());
  await stop("Hand it out", page, () => button(page, "Hand it out").click());
  await stop("The mystery die", page, async () => {
    await open("An easy mystery");
    await button(page, "Roll 100").click();
  });
  await stop("The mystery die, answered", page, () => button(page, "It is fair").click());
  await stop("Tally", page, async () => {
    await open("Tally a die");
    for (const face of "3615246632") await button(page, `Tally ${face}`).click();
  });
  await stop("Pig's strategies", page, async () => {
    await open("Hold at 20 or at 10");
    await button(page, "Play 10,000").click();
  });
  await stop("A broken link", page, () => goTo(page, "#/workshop/roll?dice=banana"));
}
