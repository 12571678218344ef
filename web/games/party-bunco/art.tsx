import type { JSX } from "preact";
import { GOLD, outlined, RED } from "../../kit/index.ts";
import "./view.css";

const SCRAPS = 28;

export function Bell(): JSX.Element {
  return (
    <svg class="art party-bell" viewBox="0 0 48 48" aria-hidden="true">
      {outlined(
        [RED, "M18 38a6 6 0 0 0 12 0zM20 10V6a4 4 0 0 1 8 0v4z"],
        [GOLD, "M5 38c6-5 6-9 6-16a13 13 0 0 1 26 0c0 7 0 11 6 16z"],
      )}
    </svg>
  );
}

/** Falls once over the whole screen, and lets taps through. */
export function Confetti(): JSX.Element {
  return (
    <div class="party-confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, scrap) => (
        <i key={scrap} style={{ "--across": scrap / SCRAPS, "--luck": ((scrap * 11) % SCRAPS) / SCRAPS }} />
      ))}
    </div>
  );
}
