import { hash as hashOf, hkdfSync } from "node:crypto";
import { Refusal } from "../shared/hall/refusal.ts";

/** What a token claims. It is true once `hash` equals the one stored for the player, or in their seat. */
export interface Key {
  playerId: string;
  hash: string;
  token: string;
}

/** The same for a host. The owner's is the main hall's. */
export interface HostKey {
  roomId: string;
  hash: string;
}

const digest = (text: string): string => hashOf("sha256", text, "base64url");

export const unauthorized = (): Refusal =>
  new Refusal("unauthorized", "This needs a valid key, sent as Authorization: Bearer KEY. Register, or sign in again.");

/** The same player and secret always give the same token. */
export function makeKey(playerId: string, secret: string): { token: string; hash: string } {
  const token = `${playerId}.${digest(`${playerId}.${secret}`)}`;
  return { token, hash: digest(token) };
}

export function makeHostKey(roomId: string, secret: string): { token: string; hash: string } {
  return makeKey(`host-${roomId}`, secret);
}

/** The same for each repeat of a request, and not to be guessed even if `requestId` can be. */
export function idFor({ hash }: Key | HostKey, requestId: string): string {
  return hashOf("sha256", `${hash}.${requestId}`).slice(0, 32);
}

const PLAYER_KEY = /^\s*bearer\s+(([0-9a-f]{32})\.[\w-]{43})\s*$/i;
const HOST_KEY = /^\s*bearer\s+(host-(main|[0-9a-f]{32})\.[\w-]{43})\s*$/i;

export function readKey(authorization = ""): Key {
  const [, token, playerId] = PLAYER_KEY.exec(authorization) ?? [];
  if (!token || !playerId) throw unauthorized();
  return { playerId, hash: digest(token), token };
}

export function findHostKey(authorization = ""): HostKey | undefined {
  const [, token, roomId] = HOST_KEY.exec(authorization) ?? [];
  return token && roomId ? { roomId, hash: digest(token) } : undefined;
}

export function readHostKey(authorization = ""): HostKey {
  const key = findHostKey(authorization);
  if (key) return key;
  if (PLAYER_KEY.test(authorization)) throw new Refusal("not_host", "That is a player's key, and this needs a host's.");
  throw new Refusal("unauthorized", "This needs a host's key. Open the link that the hall's owner gave you.");
}

/** Each code masks one key only, and the table holds no more of the code than a hash. */
function masked(bytes: Buffer, code: string): Buffer {
  const mask = Buffer.from(hkdfSync("sha256", code, "", "device code", bytes.length));
  return Buffer.from(bytes.map((byte, index) => byte ^ (mask[index] as number)));
}

/** A key in a form that only its device code opens. */
export const seal = (token: string, code: string): string => masked(Buffer.from(token), code).toString("base64url");
export const unseal = (sealed: string, code: string): string =>
  masked(Buffer.from(sealed, "base64url"), code).toString();
