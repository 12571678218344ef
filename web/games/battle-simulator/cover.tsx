import { BONE, type Cover, GOLD, outlined } from "../../kit/art.ts";

export default {
  colour: "#46357a",
  summary: "Be the monster, and guard your temple.",
  Poster: () =>
    outlined(
      ["#1d1533", "M26 36h68v42H26z"],
      ["#e9dcc0", "M22 37h11v40H22zM87 37h11v40H87zM14 77h92v9H14zM13 37L60 10l47 27z"],
      ["#a98be0", "M38 77c-3-40 47-40 44 0z"],
      [BONE, "M45 53l-5-11 12 7zM75 53l5-11-12 7zM53 69l2 6 3-6h4l3 6 2-6z"],
      [GOLD, "M47 57l10 4q-8 6-10-4zM73 57l-10 4q8 6 10-4zM60 19l6 7-6 7-6-7z"],
    ),
} satisfies Cover;
