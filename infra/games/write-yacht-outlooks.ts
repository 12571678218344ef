// Remakes Yacht's table from its solver. Run it with `npx tsx infra/games/write-yacht-outlooks.ts`.
import { writeFileSync } from "node:fs";
import { solveOutlooks } from "../../shared/games/yacht-turn.ts";

const DIGITS = 6;
const PER_POINT = 10_000_000;

const entries = solveOutlooks().map((points) =>
  Math.round(points * PER_POINT)
    .toString(36)
    .padStart(DIGITS, "0"),
);
const lines = entries.join("").match(/.{96}/g) ?? [];

writeFileSync(
  new URL("../../shared/games/yacht-outlooks.ts", import.meta.url),
  `// Written by infra/games/write-yacht-outlooks.ts. Do not edit it.

export const DIGITS = ${DIGITS};
export const PER_POINT = ${PER_POINT};

/** For each of the 4,096 sets of empty boxes, its expected points times \`PER_POINT\`, as \`DIGITS\` digits in base 36. */
export const OUTLOOKS: string = \`\\
${lines.join("\\\n")}\`;
`,
);
