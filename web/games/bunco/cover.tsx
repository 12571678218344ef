import { type Cover, DieShape, GOLD, outlined } from "../../kit/art.ts";

export default {
  colour: "#15604a",
  summary: "Six rounds, three dice, a race to 21.",
  Poster: () => (
    <>
      {outlined([
        GOLD,
        "M60 5l8 17 17-11-1 19 22-2-13 17 18 12-21 5 6 20-21-7-15 18-13-18-22 7 6-20-21-5 18-12-13-17 22 2-2-19 18 11z",
      ])}
      <DieShape face={2} at="translate(45 18) scale(.78)" />
      <DieShape face={2} at="translate(25 53) rotate(-9) scale(.78)" />
      <DieShape face={2} at="translate(64 48) rotate(9) scale(.78)" />
    </>
  ),
} satisfies Cover;
