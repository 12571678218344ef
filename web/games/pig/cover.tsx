import { type Cover, DieShape, disc, GOLD, INK, LINE, outlined } from "../../kit/art.ts";

export default {
  colour: "#6d2650",
  summary: "Roll again, or bank it? A 1 loses the lot.",
  Poster: () => (
    <>
      <g class="chip-shape">{outlined([GOLD, disc(50, 15, 9)], [LINE, "M50 11v8"])}</g>
      {outlined(
        ["#e5819b", "M20 44L15 17l26 10zM80 44l5-27-26 10z"],
        ["#f7b2c1", "M15 56c0-44 70-44 70 0 0 41-70 41-70 0z"],
        ["#e5819b", "M36 62c0-14 28-14 28 0s-28 14-28 0z"],
        [INK, `${disc(35, 46, 2)}${disc(65, 46, 2)}`],
        [LINE, "M45 59v6M55 59v6"],
      )}
      <DieShape face={1} at="translate(79 52) rotate(12) scale(.85)" />
    </>
  ),
} satisfies Cover;
