import { signal } from "@preact/signals";
import { withoutEndPunctuation } from "../../shared/core/links.ts";
import { queryString } from "./api.ts";

export interface Place {
  screen: string;
  /** The address's second part, as in `#/match/ID`: the id of a game, a match or a contest, or a code. */
  id: string;
  /** The address's third part, which only a big screen's link has: its key. */
  screenKey: string;
  query: URLSearchParams;
  /** A message from the previous screen, shown once on arrival. */
  note: string;
}

let pendingNote = "";

function locate(): Place {
  const [path = "", query] = location.hash.split("?");
  const [, screen = "", id = "", screenKey = ""] = withoutEndPunctuation(path).split("/");
  const note = pendingNote;
  pendingNote = "";
  return { screen, id, screenKey, query: new URLSearchParams(query), note };
}

/** The room that a big screen's address names, as in `#/screen/room-ID`. */
export const roomOnScreen = ({ id }: Place): string | undefined => id.split("room-")[1];

export const place = signal(locate());
export const firstPlace = place.peek();

addEventListener("hashchange", () => {
  place.value = locate();
});

export function go(hash: string, note = ""): void {
  pendingNote = note;
  location.hash = hash;
}

/** A link to the sign-in screen, which returns to the present screen afterwards. */
export function signInLink(): string {
  if (place.value.screen === "players") return location.hash;
  return `#/players?back=${encodeURIComponent(location.hash.slice(2)).replaceAll("%2F", "/")}`;
}

/** The screen that asks for a card. It keeps the way back that the present address has. */
export const cardLink = (): string => `#/join${queryString({ with: "card", back: place.value.query.get("back") })}`;
