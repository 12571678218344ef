import type { JSX } from "preact";
import type { GameView } from "../kit/types.ts";
import type { Listing } from "../state/listings.ts";
import { seatRangeOf } from "../state/listings.ts";
import { DieShape } from "../ui/art/dice.tsx";
import { GOLD } from "../ui/art/figure.tsx";
import { Guard } from "../ui/guard.tsx";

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

export function Rules({ rules = [] }: GameView): JSX.Element {
  return (
    <ol class="rules stack tight">
      {/* A view is not type-checked, and a lone sentence is an easy slip. */}
      {[rules].flat().map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ol>
  );
}

interface ShelfProps {
  title: string;
  games: Listing[];
  friendly?: boolean;
  onChoose?: () => void;
}

export function Shelf({ title, games, friendly, onChoose }: ShelfProps): JSX.Element | null {
  if (!games.length) return null;
  return (
    <section class="stack">
      <h2 class="ruled">{title}</h2>
      <ul class="shelf">
        {games.map((game, index) => (
          <li key={game.id}>
            <a
              class="card box"
              onClick={onChoose}
              href={`#/play/${game.id}`}
              style={clothOf(game)}
              data-focus={index ? undefined : true}
            >
              <Poster game={game} />
              <div>
                <h3>{game.name}</h3>
                <p class="grow muted">{summaryOf(game)}</p>
                <p class="row">
                  <span class="tag">{game.maxSeats > 1 ? `${seatRangeOf(game, "–")} players` : "1 player"}</span>
                  <span class="tag">{game.forChips && !friendly ? "For chips" : "Free"}</span>
                </p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
