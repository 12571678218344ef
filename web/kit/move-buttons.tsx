import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { labelOf } from "../../shared/engine/moves.ts";
import { counted } from "../../shared/engine/words.ts";
import { Field } from "../ui/field.tsx";
import { Chance } from "./chance.tsx";
import type { BoardProps } from "./types.ts";
import "./move-buttons.css";

/** More moves than this get a search field. */
const FEW = 24;
const MOST_SHOWN = 200;

/** A labelled button for each legal move. */
export function MoveButtons<Move>({
  legalMoves,
  play,
}: Pick<BoardProps<unknown, Move>, "legalMoves" | "play">): JSX.Element | null {
  const [search, setSearch] = useState("");
  if (!play) return null;
  const many = legalMoves.length > FEW;
  const wanted = many ? search.trim().toLowerCase() : "";
  const found = legalMoves
    .map((move, index) => ({ move, index, label: labelOf(move) }))
    .filter(({ label }) => label.toLowerCase().includes(wanted));
  const choose = (move: Move): void => {
    setSearch("");
    play(move);
  };
  return (
    <div class="card stack tight">
      {many && (
        <Field type="search" label={`Find among ${legalMoves.length} moves`} value={search} onChange={setSearch} />
      )}
      <fieldset class={many ? "move-buttons many" : "move-buttons"} aria-label="Your moves">
        {found.slice(0, MOST_SHOWN).map(({ move, index, label }) => (
          // Another move in the same place is another button, so that a double click does not play it.
          <button
            key={`${index} ${label}`}
            type="button"
            class={many ? undefined : "primary"}
            onClick={() => choose(move)}
          >
            {label}
            <Chance moves={[move]} />
          </button>
        ))}
      </fieldset>
      {many && (
        <small role="status">
          {found.length === 0 && `No moves match “${search.trim()}”.`}
          {found.length > MOST_SHOWN && `Search to reach the other ${counted(found.length - MOST_SHOWN, "move")}.`}
        </small>
      )}
    </div>
  );
}
