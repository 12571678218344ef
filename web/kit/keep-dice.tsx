import type { JSX } from "preact";
import { Die } from "../ui/art/dice.tsx";
import { useKeys } from "./use-keys.ts";
import "./keep-dice.css";

interface KeepDiceProps {
  /** The faces, from the left. Face 0 is a die that has not been thrown. */
  dice: readonly number[];
  /** The places that are kept, counted from 0. */
  kept: readonly number[];
  /** Is given the places to keep, in order. Without it, the dice are only shown. */
  onChange?: ((kept: number[]) => void) | undefined;
  /** The latest roll. Whenever its `seq` changes, the dice that it did not keep tumble. */
  roll?: { seq: number; kept: readonly number[] } | undefined;
  /** The places to mark as the best to keep. */
  advised?: readonly number[] | undefined;
}

/** A row of dice. A tap on one, or the key of its number from the left, keeps it or lets it go. */
export function KeepDice({ dice, kept, onChange, roll, advised = [] }: KeepDiceProps): JSX.Element {
  const places = [...dice.keys()];
  const toggle = (place: number): void => onChange?.(places.filter((each) => kept.includes(each) !== (each === place)));
  useKeys(Object.fromEntries(places.map((place) => [place + 1, () => toggle(place)])));
  const keptFaces = kept.map((place) => dice[place]).join(", ");

  return (
    <fieldset class="keep-dice" aria-label={onChange ? "Dice to keep" : "Dice"}>
      {dice.map((face, place) => {
        const isKept = kept.includes(place);
        const isAdvised = advised.includes(place);
        const picture = (
          <>
            <span key={roll?.seq} class={roll && !roll.kept.includes(place) ? "rolled" : undefined}>
              <Die face={face} />
            </span>
            <small>{isKept ? "kept" : onChange && <kbd>{place + 1}</kbd>}</small>
            {isAdvised && <i>★</i>}
          </>
        );
        return onChange ? (
          <button
            key={place}
            type="button"
            data-kept={isKept}
            aria-label={`Die ${place + 1}, showing ${face}${isAdvised ? ", best kept" : ""}`}
            aria-pressed={isKept}
            aria-keyshortcuts={place < 9 ? String(place + 1) : undefined}
            onClick={() => toggle(place)}
          >
            {picture}
          </button>
        ) : (
          <div key={place} data-kept={isKept}>
            {picture}
          </div>
        );
      })}
      {/* A number key changes a die that does not have the focus, which a screen reader would not mention. */}
      <span class="unseen" aria-live="polite">
        {onChange && `Keeping ${keptFaces || "no dice"}.`}
      </span>
    </fieldset>
  );
}
