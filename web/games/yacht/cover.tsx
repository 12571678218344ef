import { BONE, type Cover, DieShape, GOLD, outlined, RED } from "../../kit/art.ts";

export default {
  colour: "#22356f",
  summary: "Five dice, three rolls, twelve boxes.",
  Poster: () => (
    <>
      {outlined([BONE, "M50 7v56H13z"], [GOLD, "M56 14q25 20 27 49H56z"], [RED, "M10 69h84L80 87H24z"])}
      <DieShape face={5} at="translate(79 52) rotate(12) scale(.85)" />
    </>
  ),
} satisfies Cover;
