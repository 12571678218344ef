// Codes that people type or follow: a room's join code, a player's card, and one-time codes that stand for a key.

import { hash, hkdfSync } from "node:crypto";
import { DAY, isoTime, MINUTE } from "../../shared/core/times.ts";
import { codeFrom, DESK_LINK_DAYS, DEVICE_CODE_MINUTES, SIGN_IN_CODE_LENGTH } from "../../shared/rooms/codes.ts";
import { digest } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import type { Item, ItemKey } from "../store/item.ts";
import { expiringItem, itemWith } from "../store/item.ts";
import type { Store } from "../store/store.ts";
import { readData } from "../store/store.ts";

/** For a room or a player this is only a pointer: their own item says whether the code still holds. */
type CodeTarget = { room: string } | { player: string } | { sealedKey: string; until: number };

export interface OneTimeCode {
  code: string;
  expiresAt: string;
}

/** The code is hashed, so that no key holds what someone typed. */
const codeKey = (code: string): ItemKey => ({ pk: `code#${hash("sha256", `find ${code}`)}`, sk: "code" });

export const codeItem = (code: string, target: CodeTarget): Item => itemWith(codeKey(code), target);

export const findCodeTarget = (store: Store, code: string): Promise<CodeTarget | undefined> =>
  readData(store, codeKey(code));

export async function deleteCode(store: Store, code: string | null | undefined): Promise<void> {
  if (code) await store.delete(codeKey(code));
}

/** Masks or unmasks a key. Each code masks one key only, and the table holds only the code's hash. */
function masked(bytes: Buffer, code: string): Buffer {
  const mask = Buffer.from(hkdfSync("sha256", code, "", "device code", bytes.length));
  return Buffer.from(bytes.map((byte, index) => byte ^ (mask[index] as number)));
}

async function saveOneTimeCode(services: Services, code: string, token: string, lifeMs: number): Promise<OneTimeCode> {
  const until = services.now() + lifeMs;
  const sealedKey = masked(Buffer.from(token), code).toString("base64url");
  await services.store.write([{ item: expiringItem(codeKey(code), { sealedKey, until }, until), seen: null }]);
  return { code, expiresAt: isoTime(until) };
}

export const newSignInCode = (services: Services): string => codeFrom(randomHex(services, 16), SIGN_IN_CODE_LENGTH);

/** A one-time code for a player's other device. It is short enough to type. */
export function makeDeviceCode(services: Services, token: string): Promise<OneTimeCode> {
  return saveOneTimeCode(services, newSignInCode(services), token, DEVICE_CODE_MINUTES * MINUTE);
}

/** A one-time code for a link to the desk, which is then useless to anyone who finds it in a browser's history. */
export function makeDeskCode(services: Services, hostKey: string): Promise<OneTimeCode> {
  return saveOneTimeCode(services, randomHex(services, 16), hostKey, DESK_LINK_DAYS * DAY);
}

/** The key that a one-time code stands for, unless it is unknown, old or used. The first `requestId` may repeat. */
export async function redeemCode(
  services: Services,
  code: string,
  requestId = randomHex(services, 16),
): Promise<string | undefined> {
  const { store } = services;
  const target = await findCodeTarget(store, code);
  if (!target || !("sealedKey" in target) || target.until <= services.now()) return;
  const usedKey = { ...codeKey(code), sk: "code#used" };
  const usedBy = await readData<string>(store, usedKey);
  if (usedBy && usedBy !== digest(requestId)) return;
  if (!usedBy) await store.write([{ item: expiringItem(usedKey, digest(requestId), target.until), seen: null }]);
  return masked(Buffer.from(target.sealedKey, "base64url"), code).toString();
}
