// The people and the play that the tour's parts share.
import { ok } from "../../support/hall.ts";
import { newContest, newRoom } from "../../support/rooms.ts";
import { link } from "../support.ts";
import { apiOf, goTo } from "../table.ts";

export const PUPILS =
  `Amara Okafor, Ben Carter, Chloé Martin, Dev Sharma, Elif Yılmaz, Femi Adeyemi, Grace Liu, Hugo Silva,
  Imani Wright, Jack Thompson, Kasia Nowak, Leo Rossi, Maximiliana Wolfenberger, Noor Haddad, Oliver Jones, Priya Patel,
  Quinn Murphy, Rosa García, Seán O’Neill, Tariq Hussain, Una Kelly, Viktor Petrov, Willow Evans, Xin Zhang, Yusuf Ali,
  Zoë Müller, Jack Taylor, Mia Andersson`.split(/,\s+/);

const CLASS = { title: "Class 7B", rules: { betting: false, strictNames: true, timeZone: "Europe/London" } };
export const CLUB = { title: "Thursday Dice Club", rules: { payout: "fair", topUp: 100 } };

/** A room of 28, with the first of them signed in on `phone` and the host on `desk`. */
export async function openRoom({ hall, visit }, settings = CLASS) {
  const call = apiOf(hall);
  const room = await newRoom(call, (await hall.firstOwnerKey()).key, settings);
  const pupils = await room.enrol(...PUPILS);
  const phone = await visit(`#/card/${pupils[0].code}`);
  await phone.locator(".purse").waitFor();
  const desk = await visit(`#/desk/${room.token}`);
  await deskTabs(desk).waitFor();
  const announce = (terms) => newContest(call, room, terms);
  return { room, pupils, phone, desk, announce };
}

export const deskTabs = (desk) => desk.getByRole("navigation", { name: "Desk" });
export const openSection = (desk, name) => link(deskTabs(desk), name).click();
export const screenLink = ({ id, screenKey }) => `#/screen/${id}/${screenKey}`;

/** Opens an address afresh, so that the page shows how things stand and does not act out what led there. */
export async function reopen(page, hash = new URL(page.url()).hash) {
  await goTo(page, hash);
  await page.reload();
}

/** Makes up to `moves` moves for whichever of `players` is on turn, going through the legal moves in rotation. */
export async function play(hall, id, players, moves = Infinity) {
  const readAs = (player) => ok(apiOf(hall)(`GET /api/matches/${id}`, player));
  let match = await readAs(players[0]);
  for (let made = 0; made < moves && match.status === "playing"; made++) {
    const mover = players.find(({ name }) => name === match.seats[match.turn].name);
    // In a game with hidden hands, only the seat on turn is told its legal moves.
    const { legalMoves } = match.legalMoves.length ? match : await readAs(mover);
    match = await ok(mover.move(match, legalMoves[made % legalMoves.length]));
  }
  return match;
}
