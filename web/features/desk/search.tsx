import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const TYPING_PAUSE_MS = 250;

/** Reports what is typed once the typing pauses. */
export function Search({ onSearch }: { onSearch: (text: string) => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  useEffect(() => {
    const timer = setTimeout(onSearch, TYPING_PAUSE_MS, typed.trim());
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <label class="field">
      Find a name
      <input
        type="search"
        dir="auto"
        autocomplete="off"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    </label>
  );
}
