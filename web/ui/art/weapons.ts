import { BONE, disc, GOLD, IRON, LEATHER, LINE, PAIR, type Part, RED, STEEL, WOOD } from "./figure.tsx";

// Each points up, and is held at (0, 100).

export const dagger: Part[] = [
  [LEATHER, "M-5 78h10v26H-5z"],
  [STEEL, "M-9 76q-4-28 12-48 8 24 6 48z"],
  [IRON, "M-15 74h30v8h-30z"],
];

export const club: Part[] = [
  [WOOD, "M-6 116l-1-44C-30 30-20 4 0 4s30 26 7 68l-1 44z"],
  [LINE, "M-6 22v14M7 34l-2 16M-6 92l12-4m-12 14l12-4"],
];

export const spear: Part[] = [
  [WOOD, "M-4 30h8v100h-8z"],
  [RED, "M4 38l20 16-10 1 3 11L4 50z"],
  [STEEL, "M0-14q20 34 4 50h-8q-16-16 4-50z"],
];

export const axe: Part[] = [
  [WOOD, "M-5 4h10v116H-5z"],
  [STEEL, "M6 24q14 0 22-16 20 28 0 56-8-16-22-16z", PAIR],
  [IRON, "M-8 20H8v32H-8z"],
];

export const sword: Part[] = [
  [LEATHER, "M-4 88h8v24h-8z"],
  [STEEL, "M-8 86V16L0 0l8 16v70z"],
  [GOLD, `M-19 84h38v8h-38z${disc(0, 115, 6)}`],
];

export const greatsword: Part[] = [
  [LEATHER, "M-5 92H5v30H-5z"],
  [STEEL, "M-11 88l-3-82L0-14 14 6l-3 82z"],
  [LINE, "M0 12v66"],
  [GOLD, `M-30 76q30 16 60 0l-4 16q-26 8-52 0z${disc(0, 125, 7)}`],
  [RED, disc(0, 90, 6)],
];

export const arrow: Part[] = [
  [BONE, "M0 84l14 12v26L0 110z", PAIR],
  [WOOD, "M-4 24h8v92h-8z"],
  [STEEL, "M0-4l15 36L0 26l-15 6z"],
];

/** The transform that puts a weapon's grip in a hand. */
export const heldAt = (x: number, y: number, tilt: number, size: number): string =>
  `translate(${x} ${y}) rotate(${tilt}) scale(${size}) translate(0 -100)`;
