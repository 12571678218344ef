import type { ComponentChildren, JSX } from "preact";
import { useKeptFocus } from "../../ui/focus.ts";

/** Lays out an experiment's controls, its chart and what follows. On a wide screen the chart stands beside the rest. */
export function Bench({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="workshop-bench" ref={useKeptFocus<HTMLDivElement>()}>
      {children}
    </div>
  );
}
