import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { accounts } from "../state/accounts.ts";
import { type People, Sentence } from "../ui/name.tsx";

export interface Action {
  /** Runs `work`, unless earlier work is still running. If it throws, the message goes in `error`. */
  run: (work: () => Promise<unknown>) => void;
  busy: boolean;
  error: string;
}

export function useAction(): Action {
  const running = useRef(false);
  const [state, setState] = useState({ busy: false, error: "" });
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: "" });
    const error = await work().then(
      () => "",
      (failure: Error) => failure.message,
    );
    running.current = false;
    setState({ busy: false, error });
  };
  return { ...state, run };
}

/** Makes a form's `onSubmit` handler, which runs `work` through the action. */
export const submits =
  ({ run }: Action, work: () => Promise<unknown>) =>
  (event: Event): void => {
    event.preventDefault();
    run(work);
  };

export function Alert({ children, about = [] }: { children: string; about?: People }): JSX.Element | null {
  return children ? (
    <p class="notice" role="alert">
      <Sentence about={[...accounts.value, ...about]}>{children}</Sentence>
    </p>
  ) : null;
}

interface ActionButtonProps {
  class?: string;
  onClick: () => Promise<unknown>;
  children: ComponentChildren;
}

/** A button that is busy while `onClick` runs, and shows above itself any error that it throws. */
export function ActionButton({ onClick, ...rest }: ActionButtonProps): JSX.Element {
  const action = useAction();
  return (
    <>
      <Alert>{action.error}</Alert>
      <button type="button" aria-busy={action.busy} onClick={() => action.run(onClick)} {...rest} />
    </>
  );
}
