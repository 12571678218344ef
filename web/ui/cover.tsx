import type { JSX } from "preact";
import type { Listing } from "../state/listings.ts";
import { DieShape } from "./art/dice.tsx";
import { GOLD } from "./art/figure.tsx";
import { Guard } from "./guard.tsx";

const CLOTHS = ["#15604a", "#14586b", "#7a2632", "#46357a", "#1c4f7c", "#74381a"];

/** Games without a cover still differ from each other, and look the same at every visit. */
const numberFor = ({ id }: Listing): number => [...id].reduce((total, letter) => total + letter.charCodeAt(0), 0);

/** The style that gives the felt within an element the game's colour. */
export function clothOf(game: Listing): Record<string, string | undefined> {
  return { "--felt": game.cover?.colour ?? CLOTHS[numberFor(game) % CLOTHS.length] };
}

export function summaryOf({ cover }: Listing): string {
  return cover?.summary ?? "One of this hall's own games.";
}

export function Poster({ game }: { game: Listing }): JSX.Element {
  const Own = game.cover?.Poster;
  const monogram = (
    <>
      <circle cx="50" cy="45" r="33" fill="#0003" stroke={GOLD} stroke-width="3" />
      <text x="50" y="59" fill={GOLD} font-family="Georgia, serif" font-size="40" text-anchor="middle">
        {[...game.name][0]}
      </text>
      <DieShape face={2 + (numberFor(game) % 5)} at="translate(74 48) rotate(12) scale(.9)" />
    </>
  );
  return (
    <svg class="art poster" viewBox="0 0 120 98" aria-hidden="true">
      <Guard fallback={monogram}>{Own ? <Own /> : monogram}</Guard>
    </svg>
  );
}
