import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** An id that the same text always gives. Stored items are found by such ids, so this must never change. */
export const hashedId = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 16));
