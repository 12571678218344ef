import { DAY, ok } from "../../../support/hall.ts";
import { button, link, see } from "../../support.ts";
import { apiOf, goTo } from "../../table.ts";
import { openRoom, play, reopen } from "../scenes.ts";

export default async function tour({ hall, visit, stop, skip }) {
  const { pupils, phone } = await openRoom({ hall, visit });
  async function finishDaily(pupil) {
    const { id } = await ok(apiOf(hall)("POST /api/daily", pupil));
    await play(hall, id, [pupil]);
    return id;
  }

  await stop("Before the first go", phone, () => goTo(phone, "#/daily"));
  await stop("In play", phone, async () => {
    await button(phone, "Play now").click();
    await button(phone, /^Roll/).click();
    await see(phone, "2 rolls left");
  });
  const id = await finishDaily(pupils[0]);
  for (const pupil of pupils.slice(1, 8)) await finishDaily(pupil);
  await stop("The result", phone, () => reopen(phone));
  await stop("Today's leaderboard", phone, () => goTo(phone, "#/daily"));
  skip(DAY);
  await stop("The day before", phone, async () => {
    await reopen(phone);
    await link(phone, "Day before").click();
  });
  await stop("The review", phone, async () => {
    await goTo(phone, `#/match/${id}`);
    await see(phone.locator(".review"), /luck/i);
  });
}
