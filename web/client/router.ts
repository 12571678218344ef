import { signal } from "@preact/signals";
import { stored } from "./storage.ts";

export interface Place {
  screen: string;
  /** The part after the screen's name: a game, a match or a board. */
  id: string;
  /** The part after that, in a big screen's link. */
  screenKey: string;
  query: URLSearchParams;
  /** Said once, on arrival. */
  note: string;
}

const WAY_BACK_MS = 10 * 60_000;

let pendingNote = "";

function locate(): Place {
  const [path = "", query] = location.hash.split("?");
  // A link copied out of a sentence often brings the sentence's punctuation with it.
  const [, screen = "", id = "", screenKey = ""] = path.replace(/([.,;:!)\]'">]|%22|%29|%3E)+$/i, "").split("/");
  const note = pendingNote;
  pendingNote = "";
  return { screen, id, screenKey, query: new URLSearchParams(query), note };
}

export const place = signal(locate());
export const firstPlace = place.peek();

addEventListener("hashchange", () => {
  place.value = locate();
});

export function go(hash: string, note = ""): void {
  pendingNote = note;
  location.hash = hash;
}

/** Leads to signing in, and from there back to this screen. */
export function signInLink(): string {
  if (place.value.screen === "players") return location.hash;
  return `#/players?back=${encodeURIComponent(location.hash.slice(2)).replaceAll("%2F", "/")}`;
}

const SIGN_IN_SCREENS = ["card", "join", "players"];
const NOWHERE = { from: "", until: 0 };

/** The private screen at which this tab was turned away. */
let turnedAwayFrom: string | undefined;
/** The same for other tabs, because scanning a card opens a new one. */
const turnedAway = stored("turned-away", NOWHERE);

function forgetWayBack(): void {
  turnedAwayFrom = undefined;
  turnedAway.value = NOWHERE;
}

/** Has the next sign-in or join end on this screen, unless its visitor goes elsewhere first. */
export function returnHereAfterSignIn({ inAnyTab }: { inAnyTab: boolean }): void {
  turnedAwayFrom = location.hash.slice(2);
  if (inAnyTab) turnedAway.value = { from: turnedAwayFrom, until: Date.now() + WAY_BACK_MS };
}

place.subscribe(({ screen }) => turnedAwayFrom && !SIGN_IN_SCREENS.includes(screen) && forgetWayBack());

/** Where a sign-in or a join ends: the screen that led to it, or the games. */
export function wayBack(): string {
  const { from, until } = turnedAway.peek();
  return `#/${place.peek().query.get("back") ?? turnedAwayFrom ?? (until > Date.now() ? from : "")}`;
}

/** The screen that it leaves is not kept for Back. */
export function goBackFromSignIn(): void {
  location.replace(wayBack());
  forgetWayBack();
}

export function returnFromSignIn(): void {
  if (place.peek().query.has("back")) goBackFromSignIn();
}
