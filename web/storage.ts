import { type Signal, signal } from "@preact/signals";

/** False once the browser has refused to keep something. The page then works from memory. */
export const storageWorks = signal(true);

/** A signal that outlives the page and is shared between tabs, where the browser allows. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const key = `dice-hall.${name}`;
  const read = (): Value => {
    try {
      const found = JSON.parse(localStorage.getItem(key) ?? "");
      return found.constructor === (initial as object).constructor ? found : initial;
    } catch {
      return initial;
    }
  };
  const kept = signal(read());
  kept.subscribe((value) => {
    try {
      if (value === initial) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch {
      storageWorks.value = false;
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) kept.value = read();
  });
  return kept;
}
