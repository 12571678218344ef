import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { LARGEST_DIE } from "./rolls.ts";

export interface Roll {
  sides: number;
  value: number;
}

const BLOCK_BYTES = 32;

export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

// Caches the latest HMAC block, which serves about ten throws. Setting up the key costs more than the hash itself, so the
// keyed state is kept, and copied for each block.
const latest = { seed: "", index: -1, keyed: hmac.create(sha256, new Uint8Array()) };
const block = new Uint8Array(BLOCK_BYTES);

/** A number in decimal, as UTF-8. A `TextEncoder` takes longer than the hash. */
function digitsOf(index: number): Uint8Array {
  const text = String(index);
  const digits = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) digits[place] = text.charCodeAt(place);
  return digits;
}

function byteAt(seed: string, position: number): number {
  const index = Math.floor(position / BLOCK_BYTES);
  if (latest.seed !== seed) Object.assign(latest, { seed, index: -1, keyed: hmac.create(sha256, hexToBytes(seed)) });
  if (latest.index !== index) {
    latest.keyed.clone().update(digitsOf(index)).digestInto(block);
    latest.index = index;
  }
  return block[position % BLOCK_BYTES] as number;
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
    const sides = Number.isInteger(wanted) && wanted >= 2 && wanted <= LARGEST_DIE ? wanted : 6;
    for (;;) {
      const byte = byteAt(this.#seed, this.position++);
      // Byte values past the last whole multiple of `sides` are skipped, since they would favour the low faces.
      if (byte < 256 - (256 % sides)) return { sides, value: (byte % sides) + 1 };
    }
  }
}
