// The main flows. They run in this order, on one hall, with a `phone` and the host's `laptop`.
import assert from "node:assert/strict";
import { BUILT_IN_GAMES } from "../../../shared/games/index.ts";
import { ok } from "../../support/hall.ts";
import { outsider } from "../table.ts";

const CLASS_LIST = "Surname\tFirst name\nOkafor\tAmara\nMüller\tZoë\nO’Neill\tSeán\nPatel\tPriya";

async function firstVisit({ phone }) {
  await phone.click("form input");
  await phone.type("ada");
  await phone.click("button", "Join the hall");
  await phone.see(/ada/i, ".purse");
  await phone.look("home");

  await phone.open("#/play/odd-or-even");
  await phone.click("button", "Play Odd-or-Even");
  await phone.click("button", "Call odd");
  await phone.see("The call was odd");
  await phone.click("a", "Replay, and check the dice");
  await phone.click("button", "Check the dice");
  await phone.see("The dice check out.");

  await phone.look("replay");
}

async function everyGame({ phone }) {
  for (const game of BUILT_IN_GAMES) {
    await phone.open(`#/play/${game.id}`);
    await phone.see(game.name, "h1");
    await phone.click(".setup-start button");
    await phone.see(/./, ".story");
    await phone.look(game.id);
    await leaveMatch(phone);
  }
}

async function watchingLive({ hall, phone }) {
  const bea = await outsider(hall, "Bea");
  const table = await ok(bea.create({ game: "maxi", bid: 5 }));
  await phone.open(`#/match/${table.id}`);
  await phone.see("Waiting for 2 more players");
  const match = await ok(bea.seatHouse(table));
  await phone.see("watching");
  await ok(bea.move(match, { strength: 0 }));
  await phone.see("Bea throws");
}

async function leaveMatch(user) {
  await user.click("button", "Leave");
  await user.click("dialog button", "Leave");
  await user.see(/./, ".result");
}

async function yachtWithHints({ phone }) {
  await phone.open("#/play/yacht");
  await phone.click("button", "Play Yacht");
  await phone.click("button", "Roll for");
  await phone.see("2 rolls left");
  await phone.click("button", "Show hints");
  // The coach's worker gives these figures.
  await phone.see(/\d/, ".chance");
  await phone.look("yacht-hints");
  await leaveMatch(phone);
}

async function liarsDice({ phone }) {
  await phone.open("#/play/liars-dice");
  await phone.click("button", "Play Liar's Dice");
  await phone.click("button[aria-label=Sixes]");
  await phone.look("liars-dice-claim");
  await phone.click("button[aria-label^=Claim]");
  await phone.see(/ada claims/i, ".story");
  await leaveMatch(phone);
}

async function classWithCards({ hall, phone, laptop }) {
  await laptop.open(`#/desk/${(await hall.firstOwnerKey()).key}`);
  await laptop.click("input[placeholder='Class 7B']");
  await laptop.type("Class 7B\n");
  await laptop.click("nav a", "Class list");
  await laptop.click("textarea");
  await laptop.paste(CLASS_LIST);
  await laptop.click("button", "See the names");
  await laptop.click("button", "Add 4 names");
  await laptop.see("Print 4 cards");
  await laptop.look("cards");

  const [card] = await laptop.textsOf(".desk-sheet code");
  await phone.open("#/join?with=card");
  await phone.see("Sign in with your card");
  await phone.click("form input");
  await phone.type(`${card}\n`);
  await phone.see("Amara", ".purse");
}

async function knockoutWithReport({ phone, laptop }) {
  await laptop.click("nav a", "Contests");
  await laptop.click("label", "Knockout");
  await laptop.click("button", "Announce it");
  await phone.click("button", "Join as");
  await laptop.click("button", "Add everyone");
  await laptop.see("Joined: 4");
  await laptop.click("button", "Start");
  await phone.see(/./, ".story");
  await phone.look("contest");

  const desk = await laptop.address();
  await laptop.open(`#/screen/${/contest=(\w+)/.exec(desk)[1]}`);
  await laptop.see("Amara", ".knockout-bracket");
  await laptop.look("big-screen");

  await laptop.open(desk);
  await laptop.click("button", "End now");
  await laptop.click("dialog button", "End it");
  await phone.see(/./, ".result");
  await laptop.click("a", "Report on each player");
  await laptop.see("Amara", ".report-table");
  assert.equal((await laptop.textsOf(".report-table tbody tr")).length, 4);
  await laptop.look("report");
}

async function workshop({ laptop }) {
  await laptop.open("#/workshop");
  await laptop.click("a", "The total of two");
  await laptop.click("button", "7");
  await laptop.click("button", "Roll 10,000");
  await laptop.see("10,000 rolls");
  await laptop.look("workshop");
}

export const FLOWS = [
  firstVisit,
  watchingLive,
  everyGame,
  yachtWithHints,
  liarsDice,
  classWithCards,
  knockoutWithReport,
  workshop,
];
