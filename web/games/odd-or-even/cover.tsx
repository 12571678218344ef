import { type Cover, DieShape, GOLD } from "../../kit/art.ts";

export default {
  colour: "#14586b",
  summary: "One die, one call, even odds.",
  Poster: () => (
    <>
      <DieShape face={3} at="translate(12 34) rotate(-14)" />
      <DieShape face={4} red at="translate(69 38) rotate(12)" />
      <path d="M56 17c1-9 15-8 14 0-1 6-7 5-7 11m0 7h0" fill="none" stroke={GOLD} stroke-width="4.5" />
    </>
  ),
} satisfies Cover;
