import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { queryString } from "../../client/api.ts";

/** Stands for a player in an address, because the browser's history must hold no name. */
export const playerTagOf = (room: string, name: string): string =>
  bytesToHex(sha256(utf8ToBytes(`${room} ${name}`))).slice(0, 16);

/** The names behind the links made so far. After a reload, a tag is looked for among the room's members. */
export const taggedNames = new Map<string, string>();

export const reportLink = (room: string, contest: string): string => `#/report${queryString({ room, contest })}`;

/** `contest` is the one whose report to go back to. */
export function playerLink(room: string, name: string, contest?: string): string {
  const tag = playerTagOf(room, name);
  taggedNames.set(tag, name);
  return `#/report${queryString({ room, contest, player: tag })}`;
}
