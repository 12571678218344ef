import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { useKeptFocus } from "../../ui/focus.ts";

/** Gives an experiment a way to start afresh. The focus moves from the button that was pressed to its first control. */
export function Restartable({ children }: { children: (restart: () => void) => JSX.Element }): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  return (
    <div ref={useKeptFocus<HTMLDivElement>()}>
      <Fragment key={attempt}>{children(() => setAttempt(attempt + 1))}</Fragment>
    </div>
  );
}
