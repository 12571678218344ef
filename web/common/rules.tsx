import type { JSX } from "preact";
import type { GameView } from "../kit/types.ts";

export function Rules({ rules = [] }: GameView): JSX.Element {
  return (
    <ol class="rules stack tight">
      {/* Accepts a single string too, since a third-party view is not type-checked. */}
      {[rules].flat().map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ol>
  );
}
