import { signal } from "@preact/signals";

export interface Place {
  screen: string;
  /** The part after the screen's name: a game, a match or a board. */
  id: string;
  query: URLSearchParams;
  /** Said once, on arrival. */
  note: string;
}

let pendingNote = "";

function locate(): Place {
  const [path = "", query] = location.hash.split("?");
  const [, screen = "", id = ""] = path.split("/");
  const note = pendingNote;
  pendingNote = "";
  return { screen, id, query: new URLSearchParams(query), note };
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
