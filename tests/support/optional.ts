import { describe, it } from "vitest";

/**
 * `describe` for tests that need a program which may not be installed. `found` is whatever the search for it gave (a
 * path, say), and is handed to `suite`. Without it the tests are skipped aloud, except under CI, where that is a failure.
 *
 *     describeWith("Chromium", findChromium(), "the lobby", (chromium) => { it(…) });
 */
export function describeWith<Found>(
  program: string,
  found: Found | undefined,
  title: string,
  suite: (found: Found) => void,
): void {
  describe(title, () => {
    if (found) return suite(found);
    if (process.env.CI) {
      return it(`needs ${program}`, () => {
        throw new Error(`${program} was not found. CI is set, so "${title}" may not be skipped.`);
      });
    }
    // The reporter hides console output from a file in which nothing ran.
    process.stderr.write(`Skipped "${title}": ${program} was not found.\n`);
    it.skip(`skipped: ${program} was not found`, () => {});
  });
}
