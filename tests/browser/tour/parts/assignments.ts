// An assignment, and the reports on it.
import { DAY, ok } from "../../../support/hall.ts";
import { best, hasty, playIn } from "../../../support/report-class.ts";
import { button, link, see } from "../../support.ts";
import { openRoom, openSection, reopen, screenLink } from "../scenes.ts";

export default async function tour({ hall, visit, stop }) {
  const { pupils, phone, desk, announce } = await openRoom({ hall, visit });
  await openSection(desk, "Contests");
  await stop("The form", desk, () => desk.getByLabel("Assignment", { exact: true }).check());
  const contest = await announce({
    title: "When to hold",
    format: "assignment",
    games: ["pig"],
    options: { goal: 50 },
    maxMatches: 2,
    due: new Date(Date.now() + 7 * DAY).toISOString(),
    note: "Try holding at 20, and write down what happens.",
  });
  await stop("At home", phone, () => reopen(phone));
  for (const [index, pupil] of [...pupils.slice(0, 18), ...pupils.slice(1, 9)].entries())
    await playIn(contest, pupil, "pig", index % 3 ? best : hasty);
  await stop("On a phone", phone, () => reopen(phone, `#/contest/${contest.id}`));
  await stop("At the desk", desk, () => reopen(desk));
  const screen = await visit(screenLink(contest));
  await stop("On the big screen", screen, () => screen.getByRole("heading").first().waitFor());

  await stop("The class's report", desk, async () => {
    await link(desk, "Report on each player").click();
    await button(desk, "Show on the projector").waitFor();
  });
  await stop("A costly choice, on the projector", desk, () => button(desk, "Show on the projector").click());
  await desk.keyboard.press("Escape");
  await stop("A pupil's report", desk, () => link(desk, pupils[3].name).first().click());
  await stop("A review, from a report", desk, () => link(desk, "Review").first().click());

  await ok(contest.host("/end"));
  await stop("Over, on a phone", phone, () => see(phone, "It has ended."));
}
