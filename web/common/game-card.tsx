import type { JSX } from "preact";
import { type Listing, seatRangeOf } from "../state/listings.ts";
import { betting } from "../state/room.ts";
import { DieShape } from "../ui/art/dice.tsx";
import { GOLD } from "../ui/art/figure.tsx";
import { ErrorBoundary } from "../ui/error-boundary.tsx";

const CLOTHS = ["#15604a", "#14586b", "#7a2632", "#46357a", "#1c4f7c", "#74381a"];

/** Picks the colour and die of a game that has no cover, so that such games differ and look the same at each visit. */
const hashOf = ({ id }: Listing): number => [...id].reduce((total, letter) => total + letter.charCodeAt(0), 0);

/** An inline style that sets the table's background (`--felt`) to the game's colour. */
export function clothOf(game: Listing): Record<string, string | undefined> {
  return { "--felt": game.cover?.colour ?? CLOTHS[hashOf(game) % CLOTHS.length] };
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
      <DieShape face={2 + (hashOf(game) % 5)} at="translate(74 48) rotate(12) scale(.9)" />
    </>
  );
  return (
    <svg class="art poster" viewBox="0 0 120 98" aria-hidden="true">
      <ErrorBoundary fallback={monogram}>{Own ? <Own /> : monogram}</ErrorBoundary>
    </svg>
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
                  {betting.value && <span class="tag">{game.forChips && !friendly ? "For chips" : "Free"}</span>}
                </p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
