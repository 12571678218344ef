import { bytesToHex } from "@noble/hashes/utils.js";

export const newSeed = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
