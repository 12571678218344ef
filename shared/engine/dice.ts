import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export interface Roll {
  sides: number;
  value: number;
}

const BLOCK_BYTES = 32;

export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

// Caches the latest HMAC block. One block serves about ten throws, and costs more to compute than all of them.
let latest = { seed: "", index: -1, block: new Uint8Array() };

function byteAt(seed: string, position: number): number {
  const index = Math.floor(position / BLOCK_BYTES);
  if (latest.index !== index || latest.seed !== seed) {
    latest = { seed, index, block: hmac(sha256, hexToBytes(seed), utf8ToBytes(String(index))) };
  }
  return latest.block[position % BLOCK_BYTES] as number;
}

/** The dice that a seed gives, from `position` in its stream of bytes. */
export class Dice {
  readonly #seed: string;
  position: number;

  constructor(seed: string, position = 0) {
    this.#seed = seed;
    this.position = position;
  }

  roll(wanted: number): Roll {
    const sides = Number.isInteger(wanted) && wanted >= 2 && wanted <= 100 ? wanted : 6;
    for (;;) {
      const byte = byteAt(this.#seed, this.position++);
      // Byte values past the last whole multiple of `sides` are skipped, since they would favour the low faces.
      if (byte < 256 - (256 % sides)) return { sides, value: (byte % sides) + 1 };
    }
  }
}
