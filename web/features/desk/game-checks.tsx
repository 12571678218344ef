import type { JSX } from "preact";
import { listingOf } from "../../state/listings.ts";
import { Check } from "../../ui/choice.tsx";

interface GameChecksProps {
  legend: string;
  /** The ids of the games to list. `games` are those that are ticked. */
  choices: string[];
  games: string[];
  onChange: (games: string[]) => void;
}

export function GameChecks({ legend, choices, games, onChange }: GameChecksProps): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <button type="button" class="quiet" onClick={() => onChange(games.length ? [] : [...choices])}>
        {games.length ? "Choose none" : "Choose all"}
      </button>
      {choices.map((id) => (
        <Check
          key={id}
          checked={games.includes(id)}
          onChange={(on) => onChange(on ? [...games, id] : games.filter((each) => each !== id))}
        >
          {listingOf(id).name}
        </Check>
      ))}
    </fieldset>
  );
}
