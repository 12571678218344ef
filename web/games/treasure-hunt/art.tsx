import type { JSX } from "preact";
import { BONE, disc, draw, GOLD, INK, LEATHER, LINE, PAIR, type Part, RED, STEEL, WOOD } from "../../kit/index.ts";

const SAND = "#f3d9a0";
const LEAF = "#5fae5a";

export const chest: Part[] = [
  [LEATHER, "M-42 62l-4-30q1-16 17-16h58q16 0 17 16l-4 30z"],
  [GOLD, "M-40 64q2-16 15-12 5-14 18-8 10-10 19 1 13-4 15 8 11-1 13 11z"],
  [RED, "M14 44l7 7-7 8-7-8z"],
  [WOOD, "M-46 62h92l-4 44h-84z"],
  [GOLD, "M26 62h10v44H26z", PAIR],
  [GOLD, "M-9 62H9v17l-9 7-9-7z"],
  [LINE, "M0 69v7M-25 93h50"],
];

export const spade: Part[] = [
  [WOOD, "M-5 10H5v60H-5zM-17 2h34v12h-34z"],
  [STEEL, "M-22 66h44q4 38-22 52-26-14-22-52z"],
];

const palm: Part[] = [
  [WOOD, "M-8 110q12-36 4-72h8q12 36 2 72z"],
  [LEAF, "M0 38q26-12 40 16-20-12-40-16zM0 38q14-30 42-14Q18 26 0 38z", PAIR],
  [LEAF, "M0 38Q-14 16 4 4q6 18-4 34z"],
  [LEATHER, disc(5, 42, 5), PAIR],
];

export function Island(): JSX.Element {
  return (
    <svg class="art island" viewBox="-130 0 260 124" aria-hidden="true" stroke={INK} stroke-width="2">
      <circle cx="104" cy="22" r="13" fill="#ffe9a8" stroke="none" />
      <path d="M-126 114q7-7 14 0t14 0M98 116q7-7 14 0t14 0M96 96q6-6 12 0t12 0" fill="none" stroke="#9fd3f2" />
      {draw([[SAND, "M-98 116q20-30 98-30t98 30q-98 12-196 0z"]])}
      {draw(palm, "translate(-70 -2)")}
      {draw(spade, "translate(76 56) rotate(18) scale(.45)")}
      {draw(chest, "translate(4 22) scale(.86)")}
      {draw([[BONE, "M56 8l2 7 7 2-7 2-2 7-2-7-7-2 7-2zM-4 12l2 5 5 2-5 2-2 5-2-5-5-2 5-2z"]])}
    </svg>
  );
}

/**
 * The picture behind the grid. It is the same for every hunt and has no landmarks, which players would take for clues.
 */
export function Chart(): JSX.Element {
  return (
    <svg class="art" viewBox="0 0 300 300" aria-hidden="true" stroke="#a07c45" stroke-width="1.5">
      <path d="M0 0h300v300H0z" fill="#bfdcd6" stroke="none" />
      {draw([
        [
          SAND,
          "M20 50C10 6 80 4 120 14s70-14 120-4 56 50 46 90 14 70 2 110-50 16-62 46-60 40-100 32-90 14-108-26 10-70-4-112 14-66 6-100z",
        ],
        [LINE, "M8 292q5-5 10 0t10 0M272 12q5-5 10 0t10 0"],
        [BONE, "M268 244l5 19 19 5-19 5-5 19-5-19-19-5 19-5z"],
      ])}
    </svg>
  );
}
