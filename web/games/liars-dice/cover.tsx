import { type Cover, DieShape, GOLD, outlined, WOOD } from "../../kit/art.ts";

export default {
  colour: "#2c3566",
  summary: "Hide your dice, and call the bluff.",
  Poster: () => (
    <>
      <DieShape face={5} at="translate(25 53) rotate(-9) scale(.78)" />
      <DieShape face={0} at="translate(65 52) rotate(8)" />
      {outlined([WOOD, "M20 52l4-39 34-8 21 33z"], [GOLD, "M18 50l61-15 2 8-61 15z"])}
    </>
  ),
} satisfies Cover;
