import { Refusal } from "../../shared/core/refusal.ts";

// A cursor names its list and a key in it. A forged one can only start a page elsewhere in the same list.

export function writeCursor(list: string, place: string | number): string {
  return Buffer.from(`${list} ${place}`).toString("base64url");
}

export function readCursor(cursor: string, list: string, shape: RegExp): string {
  const text = Buffer.from(cursor, "base64url").toString();
  const place = text.slice(list.length + 1);
  if (text.startsWith(`${list} `) && shape.test(place)) return place;
  throw new Refusal("invalid_request", '"cursor" is not from this list. Send a nextCursor unchanged, or leave it out.');
}
