import { BONE, type Cover, GOLD, outlined } from "../../kit/art.ts";

export default {
  colour: "#3d5222",
  summary: "Three monsters. Sword or arrow?",
  Poster: () =>
    outlined(
      ["#79a83f", "M38 38L7 26q5 28 29 33M82 38l31-12q-5 28-29 33"],
      ["#96c455", "M33 46c0-40 54-40 54 0 0 26-13 39-27 39S33 72 33 46z"],
      [GOLD, "M40 39l16 7q-13 10-16-7zM80 39l-16 7q13 10 16-7z"],
      ["#5c1f1a", "M43 61q17 9 34 0-4 16-17 16T43 61z"],
      [BONE, "M49 73l2-13 5 16zM71 73l-2-13-5 16z"],
      ["none", "M48 44v3M72 44v3M57 56h0m6 0h0M54 17l-3-9m9 8v-9m6 10l4-8"],
    ),
} satisfies Cover;
