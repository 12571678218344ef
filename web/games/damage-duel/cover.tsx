import { type Cover, GOLD, outlined, RED } from "../../kit/art.ts";

export default {
  colour: "#74381a",
  summary: "Five weapons, one swing with each.",
  Poster: () =>
    outlined(
      ["#a8672f", "M97 86l5-5-69-66-5 5z"],
      ["#dfe6ea", "M34 24l9-15Q15 8 13 38l15-8zM104 9l-14 2-58 58 9 8 58-56z"],
      [GOLD, "M25 63l4-4 22 21-4 4zM31 73l5 5-11 11-5-5z"],
      [RED, "M60 28l21 8c0 22-8 34-21 41-13-7-21-19-21-41z"],
      [GOLD, "M63 38L52 54h8l-3 13 12-18h-8z"],
    ),
} satisfies Cover;
