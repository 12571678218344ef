import type { JSX } from "preact";
import { BONE, disc, draw, Figure, GOLD, INK, LEATHER, LINE, PAIR, RED, WOOD } from "./figure.tsx";
import { heldAt, sword } from "./weapons.ts";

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
