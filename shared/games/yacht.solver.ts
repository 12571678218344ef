import type { PointsSolver } from "../engine/index.ts";
import { legalMoves, turnOf, type YachtMove, type YachtView } from "./yacht.ts";
import { expectedPoints } from "./yacht-best-play.ts";
import { nameOfBox, pointsIn, totalOf } from "./yacht-boxes.ts";

export default {
  game: "yacht",
  solve(view) {
    const moves = legalMoves(view);
    const points = expectedPoints(turnOf(view), moves);
    return moves.map((move, index) => ({ move, points: points[index] as number }));
  },
  scored: ({ cards }, seat) => totalOf(cards[seat] ?? {}),
  describe({ keep = [], box }, { dice }) {
    if (box) return `entering ${pointsIn(box, dice)} in ${nameOfBox(box)}`;
    // Faces, not places, so that moves which keep the same faces read as one choice.
    const faces = keep.map((place) => dice[place]).sort();
    return faces.length > 0 ? `keeping ${faces.join(" ")}` : "rolling all five";
  },
} satisfies PointsSolver<YachtView, YachtMove>;
