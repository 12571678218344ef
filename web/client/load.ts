import { useEffect, useState } from "preact/hooks";

export interface Load<Value> {
  value?: Value;
  error?: Error;
  retry: () => void;
}

/** Loads when `inputs` change. The old value stays until the new one is there, so the screen does not flicker. */
export function useLoad<Value>(load: () => Promise<Value>, inputs: unknown[]): Load<Value> {
  const [state, setState] = useState<Omit<Load<Value>, "retry">>({});
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => {
    setState({});
    setAttempt(attempt + 1);
  };
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, attempt]);
  return { ...state, retry };
}
