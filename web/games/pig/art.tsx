import type { JSX } from "preact";
import { upTo } from "../../../shared/engine/index.ts";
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

const IN_A_GROUP = 10;
const STACKS = [-13, 13, -39, 39];
const BLOCK = 10.4;
const BLUE = "#7cc4e8";

function coinAt(index: number): JSX.Element {
  const stack = STACKS[Math.floor(index / IN_A_GROUP)] ?? 0;
  const height = index % IN_A_GROUP;
  // The higher a coin lies, the further it is off centre.
  const x = stack + (Math.sin(index * 2.4) * height) / 4;
  return <rect key={index} x={x - 11} y={54 - height * 5.6} width="22" height="5.6" rx="2.5" />;
}

function blockAt(index: number): JSX.Element {
  const [row, column] = [Math.floor(index / IN_A_GROUP), index % IN_A_GROUP];
  const fill = row % 2 ? BLUE : BONE;
  return (
    <rect key={index} x={(column - 5) * BLOCK} y={60 - (row + 1) * BLOCK} width={BLOCK} height={BLOCK} fill={fill} />
  );
}

/**
 * Draws a turn's points, up to forty, as coins in stacks of ten. A room without betting hides whatever is a
 * `chip-shape`, and shows blocks in rows of ten instead.
 */
export function Pile({ points }: { points: number }): JSX.Element {
  const drawn = upTo(Math.min(points, IN_A_GROUP * STACKS.length));
  return (
    <svg class="art pig-pile" viewBox="-56 0 112 64" aria-hidden="true">
      <ellipse cy="60" rx="52" ry="4" fill="#0004" />
      <g class="chip-shape" fill={GOLD} stroke={INK}>
        {drawn.map(coinAt)}
      </g>
      <g class="pig-blocks" stroke={INK}>
        {drawn.map(blockAt)}
      </g>
    </svg>
  );
}
