import { hkdfSync } from "node:crypto";
import { DAY, isoTime, MINUTE } from "../../shared/core/times.ts";
import { codeFrom, DESK_LINK_DAYS, DEVICE_CODE_MINUTES, SIGN_IN_CODE_LENGTH } from "../../shared/rooms/codes.ts";
import { type Hall, randomHex } from "../hall.ts";
import { digest } from "../keys.ts";

// A code that stands for a key, and works once. A link that holds one is useless to whoever finds it in a history.

export interface OneTimeCode {
  code: string;
  expiresAt: string;
}

/** Masks or unmasks a key. Each code masks one key only, and the table holds no more of the code than a hash. */
function masked(bytes: Buffer, code: string): Buffer {
  const mask = Buffer.from(hkdfSync("sha256", code, "", "device code", bytes.length));
  return Buffer.from(bytes.map((byte, index) => byte ^ (mask[index] as number)));
}

async function save(hall: Hall, code: string, token: string, lifeMs: number): Promise<OneTimeCode> {
  const until = hall.now() + lifeMs;
  const sealedKey = masked(Buffer.from(token), code).toString("base64url");
  await hall.store.rooms.saveSealedKey(code, { sealedKey, until });
  return { code, expiresAt: isoTime(until) };
}

/** For a player's other device. It is short enough to type. */
export function makeDeviceCode(hall: Hall, token: string): Promise<OneTimeCode> {
  return save(hall, codeFrom(randomHex(hall, 16), SIGN_IN_CODE_LENGTH), token, DEVICE_CODE_MINUTES * MINUTE);
}

/** For a link to the desk. */
export function makeDeskCode(hall: Hall, hostKey: string): Promise<OneTimeCode> {
  return save(hall, randomHex(hall, 16), hostKey, DESK_LINK_DAYS * DAY);
}

/** The key, unless the code is unknown, old or used. A repeat with the first user's `requestId` gets it again. */
export async function redeemCode(
  hall: Hall,
  code: string,
  requestId = randomHex(hall, 16),
): Promise<string | undefined> {
  const { rooms } = hall.store;
  const target = await rooms.targetOf(code);
  if (!target || !("sealedKey" in target) || target.until <= hall.now()) return;
  if (await rooms.claimCode(code, digest(requestId), target.until))
    return masked(Buffer.from(target.sealedKey, "base64url"), code).toString();
}
