// Damaged copies of sound files, for the readers' property tests. Random bytes alone never pass a reader's first check.

import fc from "fast-check";

// A long run: FUZZ_SEED=2 FUZZ_RUNS=2000 npx vitest run any-bytes any-backup --reporter=verbose
const { FUZZ_SEED = "1", FUZZ_RUNS } = process.env;

/** A usual run has the usual time limit, which catches a reader that hangs. A long one has none. */
export const TIME_LIMIT = FUZZ_RUNS ? { timeout: 0 } : {};

/** Checks `usualRuns` inputs. With `FUZZ_RUNS`, it checks that many, and prints the time that the slowest took. */
export async function forAll(inputs, usualRuns, check) {
  let slowest = { ms: 0, run: 0 };
  let run = 0;
  const timed = async (input) => {
    const start = performance.now();
    await check(input);
    const ms = Math.round(performance.now() - start);
    if (ms > slowest.ms) slowest = { ms, run };
    run++;
  };
  const numRuns = Number(FUZZ_RUNS ?? usualRuns);
  // A failing input is a few edits already, and shrinking would read megabytes again and again.
  await fc.assert(fc.asyncProperty(inputs, timed), { seed: Number(FUZZ_SEED), numRuns, endOnFailure: true });
  if (FUZZ_RUNS) console.log(`The slowest of ${numRuns} inputs was number ${slowest.run}, with ${slowest.ms} ms.`);
}

/** A place in something of any length, with no bias to its ends. */
export const place = fc.noBias(fc.nat(2 ** 30));

export const HUGE_NUMBERS = [0, -1, 65_535, 1_048_576, 2 ** 31, 2 ** 32 - 1, Number.MAX_SAFE_INTEGER];

/** One to three edits of a file's bytes. `pieces` are texts that mean something to its reader. */
export function byteEdits(pieces) {
  const edit = fc.record(
    {
      kind: fc.constantFrom("flip", "end", "cut", "splice", "repeat", "insert", "size", "number"),
      at: place,
      from: place,
      length: fc.integer({ min: 1, max: 200 }),
      times: fc.constantFrom(1, 1, 2, 60, 6000, 200_000),
      piece: fc.constantFrom(...pieces),
      number: fc.constantFrom(...HUGE_NUMBERS),
    },
    { noNullPrototype: true },
  );
  return fc.array(edit, { minLength: 1, maxLength: 3 });
}

/** What is repeated stays under a class list's limit, so that the reader has to work through it. */
const MOST_REPEATED_BYTES = 900_000;

function withEdit(bytes, { kind, at, from, length, times, piece, number }) {
  const anywhere = at % (bytes.length + 1);
  // An XML tag goes between two others, where the parser will take it.
  const start = kind === "insert" && piece.startsWith("<") ? Math.max(bytes.indexOf("<", anywhere), 0) : anywhere;
  const partAt = (offset) => bytes.subarray(offset, offset + length);
  const replaced = (count, added) => Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + count)]);
  const repeated = (part) => Buffer.alloc(Math.min(part.length * times, MOST_REPEATED_BYTES), part.length ? part : 0);
  if (kind === "flip") return replaced(1, Buffer.of(bytes[start] ^ (1 << (from % 8))));
  if (kind === "end") return bytes.subarray(0, start);
  if (kind === "cut") return replaced(length, Buffer.of());
  if (kind === "splice") return replaced(0, partAt(from % (bytes.length + 1)));
  if (kind === "repeat") return replaced(0, repeated(partAt(start)));
  if (kind === "insert") return replaced(0, repeated(Buffer.from(piece)));
  if (kind === "size") return replaced(4, Buffer.from(Uint32Array.of(number).buffer));
  const text = bytes.toString("latin1");
  return Buffer.from(text.slice(0, start) + text.slice(start).replace(/\d+/, number), "latin1");
}

export const withEdits = (file, edits) => edits.reduce(withEdit, Buffer.from(file));
