// The two timed formats in a club with betting, the season, and the frames for other sites.
import { ok } from "../../../support/hall.ts";
import { goTo } from "../../table.ts";
import { CLUB, openRoom, openSection, play, reopen, screenLink } from "../scenes.ts";

export default async function tour({ hall, visit, stop }) {
  const { room, pupils, phone, desk, announce } = await openRoom({ hall, visit }, CLUB);
  const screen = await visit(`#/screen/room-${room.id}/${room.screenKey}`);
  await stop("The room's big screen", screen, () => screen.locator(".big-screen").waitFor());
  await stop("House rules, with betting", desk, () => openSection(desk, "House rules"));
  await openSection(desk, "Contests");

  async function everyonePlays(contest, stake) {
    for (const pupil of [...pupils, ...pupils.slice(0, 12)]) {
      const table = await ok(pupil.create({ game: "maxi", contest: contest.id, ...stake }));
      await play(hall, (await ok(pupil.seatHouse(table))).id, [pupil]);
    }
  }

  const chips = await announce({ title: "Autumn chip race", format: "chips" });
  for (const pupil of pupils.slice(1, 20)) await ok(chips.join(pupil));
  await stop("An invitation at home", phone, () => reopen(phone));
  await stop("Waiting, on a phone", phone, () => goTo(phone, `#/contest/${chips.id}`));
  await stop("Waiting, at the desk", desk, () => reopen(desk));
  await stop("Waiting, on the big screen", screen, () => reopen(screen, screenLink(chips)));
  await chips.startWithEveryone();
  await everyonePlays(chips, { bid: 10 });
  await stop("Chips, on a phone", phone, () => reopen(phone));
  await stop("A set-up in a contest", phone, () => goTo(phone, "#/play/maxi"));
  await stop("Chips, at the desk", desk, () => reopen(desk));
  await stop("Chips, on the big screen", screen, () => reopen(screen));
  await ok(chips.host("/end"));
  await stop("Over, on a phone", phone, () => reopen(phone, `#/contest/${chips.id}`));
  await stop("Over, at the desk", desk, () => reopen(desk));
  await stop("Over, on the big screen", screen, () => reopen(screen));

  const wins = await announce({ title: "Friday's Maxi", format: "wins", games: ["maxi"] });
  await wins.startWithEveryone();
  await everyonePlays(wins, { friendly: true });
  await stop("Wins, on a phone", phone, () => reopen(phone, `#/contest/${wins.id}`));
  await stop("Wins, at the desk", desk, () => reopen(desk));
  await stop("Wins, on the big screen", screen, () => reopen(screen, screenLink(wins)));
  await stop("Contests and the season", phone, () => goTo(phone, "#/contests"));
  await stop("The desk's dice lab", desk, () => openSection(desk, "Dice lab"));

  const frame = await visit(`embed.html?room=${room.id}`);
  await stop("A frame of a private room", frame, () => frame.getByRole("alert").waitFor());
  await ok(room.change({ rules: { membersOnly: false } }));
  const frames = { board: `room=${room.id}`, contest: `contest=${chips.id}`, season: `season=${room.id}` };
  for (const [name, query] of Object.entries(frames))
    await stop(`A frame of a ${name}`, frame, () => frame.goto(`${hall.url}/embed.html?${query}`));
}
