import type { JSX } from "preact";
import { BONE, disc, draw, Figure, GOLD, INK, LINE, MAW, PAIR, type Part } from "../../kit/index.ts";

const PINK = "#f7b2c1";
const ROSE = "#e5819b";
const SWEAT = "#8fe3ff";

const BODY: Part[] = [
  [ROSE, "M14 98v14h17V92z", PAIR],
  [ROSE, "M20 27L47 12l-2 35z", PAIR],
  [PINK, "M-48 64c0-56 96-56 96 0 0 54-96 54-96 0z"],
  [INK, "M-10 29h20v2h-20z"],
  [ROSE, "M-17 70c0-16 34-16 34 0s-34 16-34 0z"],
  [LINE, "M6 66v8", PAIR],
];

const WIDE_EYES: Part[] = [
  [BONE, disc(21, 52, 8), PAIR],
  [INK, disc(21, 53, 1.5), PAIR],
  [LINE, "M13 38l17 4", PAIR],
];

const FACES = {
  calm: [
    [INK, disc(21, 53, 3), PAIR],
    [LINE, "M-11 89q11 7 22 0"],
  ],
  uneasy: [
    [INK, disc(21, 53, 3), PAIR],
    [LINE, "M14 42l14 4", PAIR],
    [LINE, "M-9 92h18"],
  ],
  sweating: [...WIDE_EYES, [LINE, "M-14 92l5-3 5 4 4-4 5 4 4-4 5 3"], [SWEAT, "M52 34q10 15 0 15t0-15z", PAIR]],
  aghast: [
    [LINE, "M28 46l-13 6 13 6", PAIR],
    [SWEAT, "M31 60q9 16 0 16t0-16z", PAIR],
    [MAW, "M-11 98c0-16 22-16 22 0z"],
  ],
  glad: [
    [LINE, "M14 55q7-11 14 0", PAIR],
    [MAW, "M-13 87h26c-2 15-24 15-26 0z"],
  ],
} satisfies Record<string, Part[]>;

export type Mood = keyof typeof FACES;

export function Pig({ mood }: { mood: Mood }): JSX.Element {
  return <Figure>{draw([...BODY, ...FACES[mood]])}</Figure>;
}

const COINS_A_STACK = 10;
const STACKS = [-13, 13, -39, 39];

/** Draws one coin for each point, in up to four stacks of ten. */
export function Coins({ count }: { count: number }): JSX.Element {
  const coins = Array.from({ length: Math.min(count, COINS_A_STACK * STACKS.length) }, (_, coin) => {
    const stack = STACKS[Math.floor(coin / COINS_A_STACK)] ?? 0;
    const height = coin % COINS_A_STACK;
    // The higher a coin lies, the further it is off centre.
    const x = stack + (Math.sin(coin * 2.4) * height) / 4;
    return <rect key={coin} x={x - 11} y={54 - height * 5.6} width="22" height="5.6" rx="2.5" />;
  });
  return (
    <svg class="art coins" viewBox="-56 0 112 64" aria-hidden="true">
      <ellipse cy="60" rx="52" ry="4" fill="#0004" />
      <g fill={GOLD} stroke={INK}>
        {coins}
      </g>
    </svg>
  );
}
