import { type Cover, GOLD, outlined } from "../../kit/art.ts";

export default {
  colour: "#1c4f7c",
  summary: "One map, one chest, too few digs.",
  Poster: () =>
    outlined(
      ["#7a4a26", "M27 50l-3-22q1-13 14-13h44q13 0 14 13l-3 22z"],
      [GOLD, "M29 52q2-12 12-9 4-11 14-6 8-8 15 1 10-3 12 6 8-1 9 8z"],
      ["#a8672f", "M24 51h72l-3 34H27z"],
      [
        GOLD,
        "M34 51h8v34h-8zM78 51h8v34h-8zM53 51h14v14l-7 5-7-5zM107 14l2 7 6 2-6 2-2 7-2-7-6-2 6-2zM12 38l2 5 5 2-5 2-2 5-2-5-5-2 5-2z",
      ],
      ["none", "M60 57v5M43 74h34"],
    ),
} satisfies Cover;
