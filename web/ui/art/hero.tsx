import type { JSX } from "preact";
import {
  BONE,
  disc,
  draw,
  Figure,
  GOLD,
  INK,
  IRON,
  LEATHER,
  LINE,
  PAIR,
  type Part,
  RED,
  STEEL,
  WOOD,
} from "./figure.tsx";

// The hero of the solo games, and the weapons. Each weapon is drawn pointing up, with its grip at (0, 100).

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

const SKIN = "#e0a878";
const TUNIC = "#3f9bb5";

export function Hero(): JSX.Element {
  return (
    <Figure>
      {draw([
        [RED, "M-16 54q-8 30-18 48 34 10 68 0-10-18-18-48z"],
        [LEATHER, "M3 92h11v14q8 1 8 8H3z", PAIR],
        [TUNIC, "M-14 57l-22 17 6 9 16-9z"],
        [TUNIC, "M-15 54h30l5 42h-40z"],
        [LEATHER, "M-18 78h36l1 7h-38z"],
        [GOLD, "M-4 77h8v9h-8z"],
      ])}
      {draw(sword, heldAt(-35, 79, -12, 0.66))}
      {draw([
        [SKIN, disc(-35, 79, 6)],
        [RED, "M-17 52h34L0 66z"],
        [SKIN, disc(19, 39, 4), PAIR],
        [SKIN, "M-19 32c0-22 38-22 38 0 1 32-39 32-38 0z"],
        ["#8a3c1c", "M-20 36c-7-20 5-28 14-27l6-5 2 5c16-3 25 10 18 27l-6-12q-7 4-14-2-6 7-15 4z"],
        [INK, disc(8, 38, 1.5), PAIR],
        [LINE, "M4 33l8-2", PAIR],
        [BONE, "M-6 46H6q-6 8-12 0z"],
        [WOOD, disc(29, 79, 18)],
        [LINE, "M21 64v30m16-30v30"],
        [GOLD, disc(29, 79, 6)],
      ])}
    </Figure>
  );
}
