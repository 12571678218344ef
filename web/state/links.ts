import { opensOnlyHere } from "../client/address.ts";
import { hall } from "./hall.ts";

/** A full URL for another device to open. If this page is on localhost, it uses the server's network address. */
export function linkTo(hash: string): string {
  const { origin } = location;
  return new URL(`/${hash}`, (opensOnlyHere(origin) && hall.value.address) || origin).href;
}
