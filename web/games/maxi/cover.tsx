import { type Cover, DieShape, GOLD, outlined, RED } from "../../kit/art.ts";

export default {
  colour: "#7a2632",
  summary: "Two dice each. The top throw takes it.",
  Poster: () => (
    <>
      {outlined([GOLD, "M41 37l-5-24 14 11 10-16 10 16 14-11-5 24z"], [RED, "M60 24l4 5-4 5-4-5z"])}
      <DieShape face={6} at="translate(15 48) rotate(-8)" />
      <DieShape face={6} at="translate(65 42) rotate(8)" />
    </>
  ),
} satisfies Cover;
