import type { JSX } from "preact";
import type { GameView } from "../../kit/types.ts";
import { ErrorBoundary } from "../../ui/error-boundary.tsx";

interface OptionsFormProps {
  of: NonNullable<GameView["options"]>;
  value: unknown;
  onChange: (options: unknown) => void;
}

/** A game's own form for its options. An owner's game may throw, which must not take the screen with it. */
export function OptionsForm({ of: { Form }, value, onChange }: OptionsFormProps): JSX.Element {
  return (
    <ErrorBoundary fallback={<small>The options could not be shown, so the usual ones apply.</small>}>
      <Form value={value} onChange={onChange} />
    </ErrorBoundary>
  );
}
