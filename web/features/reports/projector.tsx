import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Check } from "../../ui/choice.tsx";
import { Enlarged } from "../big-screen/enlarged.tsx";
import { Moves, type Position, PositionBoard } from "./position.tsx";

interface ProjectorProps {
  positions: readonly Position[];
  onClose: () => void;
}

/** A presenter's clicker sends the page keys. */
const STEPS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** One choice at a time, over the whole window, so that the class does not see the table of names. */
export function Projector({ positions, onClose }: ProjectorProps): JSX.Element {
  const [index, setIndex] = useState(0);
  const [isNamed, setNamed] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  function turn(step = 0): void {
    if (!step) return;
    setIndex((index + step + positions.length) % positions.length);
    // Naming one player is no reason to name the next.
    setNamed(false);
  }
  const position = positions[index] as Position;
  return (
    <dialog
      ref={dialog}
      class="report-projector"
      aria-labelledby="projected"
      onClose={onClose}
      onKeyDown={({ key }) => turn(STEPS[key])}
    >
      <Enlarged key={index} class="report-frame">
        <PositionBoard {...position} />
      </Enlarged>
      <div class="stack" aria-live="polite">
        <h2 id="projected">
          Costly choice {index + 1} of {positions.length}
        </h2>
        <Moves mistake={position.mistake} isNamed={isNamed} />
      </div>
      <div class="row">
        {positions.length > 1 && (
          <>
            <button type="button" onClick={() => turn(-1)}>
              Previous
            </button>
            <button type="button" autofocus onClick={() => turn(1)}>
              Next
            </button>
          </>
        )}
        <Check checked={isNamed} onChange={setNamed}>
          Name the player
        </Check>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
    </dialog>
  );
}
