import { useLayoutEffect } from "preact/hooks";

const TAKES_KEYS = "input:not([type=radio], [type=checkbox]), select, textarea, dialog";

/** Binds keyboard shortcuts, by `KeyboardEvent.key` in lower case. Key repeats and typing in a field are ignored. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const act = ({ key = "", repeat, ctrlKey, altKey, metaKey, target }: KeyboardEvent): void => {
      if (repeat || ctrlKey || altKey || metaKey || (target as Element).closest(TAKES_KEYS)) return;
      actions[key.toLowerCase()]?.();
    };
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  });
}
