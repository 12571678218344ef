// The numbers and checksums that all of LevelDB's files are made of.

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0x82f63b78 : crc >>> 1;
  return crc;
});

/** A CRC-32C that is fed a byte at a time. */
export class Checksum {
  #crc = -1;

  add(byte: number): void {
    this.#crc = (CRC_TABLE[(this.#crc ^ byte) & 0xff] as number) ^ (this.#crc >>> 8);
  }

  /** Rotated and offset, as LevelDB stores it. */
  get stored(): number {
    const crc = ~this.#crc;
    return (((crc >>> 15) | (crc << 17)) + 0xa282ead8) >>> 0;
  }
}

export function checksumOf(bytes: Buffer): number {
  const checksum = new Checksum();
  for (let at = 0; at < bytes.length; at++) checksum.add(bytes[at] as number);
  return checksum.stored;
}

/** Reads values one after another, and throws at the end of the bytes. */
export class ByteReader {
  readonly #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#at >= this.#bytes.length;
  }

  byte(): number {
    return this.#bytes.readUInt8(this.#at++);
  }

  varint(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  bytes(length: number): Buffer {
    if (this.#at + length > this.#bytes.length) throw new RangeError("The bytes end too soon.");
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  /** Bytes that follow their own length. */
  field(): Buffer {
    return this.bytes(this.varint());
  }
}

/** One version of one key. LevelDB numbers every change, and the highest number wins. */
export interface KeyVersion {
  key: string;
  sequence: number;
  /** Absent if the key was deleted. */
  value?: Buffer;
}

/** A stretch of a file that fails its checksum. */
export interface Damage {
  offset: number;
  bytes: Buffer;
}
