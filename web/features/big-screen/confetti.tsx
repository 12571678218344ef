import type { JSX } from "preact";

const PIECES = 70;
/** Steps of this fraction spread evenly, and never fall into a pattern. */
const GOLDEN = 0.618034;

export function Confetti(): JSX.Element {
  return (
    <div class="wall-confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i key={piece} style={{ "--across": piece / PIECES, "--down": (piece * piece * GOLDEN) % 1 }} />
      ))}
    </div>
  );
}
