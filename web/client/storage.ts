import { type Signal, signal } from "@preact/signals";

/** False once the browser has refused to store something. The page then keeps its values in memory only. */
export const storageWorks = signal(true);

/** Gives a storage area. It is a function because, where storage is forbidden, even reading `localStorage` throws. */
export type Area = () => Storage;
export const ON_DEVICE: Area = () => localStorage;
export const IN_TAB: Area = () => sessionStorage;

const keyOf = (name: string): string => `dice-hall.${name}`;
const resets = new Map<string, () => void>();

/** A signal that is saved in browser storage, where that is allowed. One saved `ON_DEVICE` is shared between tabs. */
export function stored<Value>(name: string, initial: Value, area = ON_DEVICE): Signal<Value> {
  const key = keyOf(name);
  const read = (): Value => {
    try {
      const found = JSON.parse(area().getItem(key) ?? "");
      return found.constructor === (initial as object).constructor ? found : initial;
    } catch {
      return initial;
    }
  };
  const kept = signal(read());
  const reread = (): void => {
    kept.value = read();
  };
  kept.subscribe((value) => {
    try {
      if (value === initial) area().removeItem(key);
      else area().setItem(key, JSON.stringify(value));
    } catch {
      storageWorks.value = false;
    }
  });
  // A game's view is also loaded outside a browser.
  globalThis.addEventListener?.("storage", (event) => event.key === key && reread());
  resets.set(name, reread);
  return kept;
}

/** Erases a stored value from both storage areas, if its JSON contains `text`. */
export function erase(name: string, text = ""): void {
  try {
    for (const area of [ON_DEVICE(), IN_TAB()]) {
      if (!area.getItem(keyOf(name))?.includes(text)) continue;
      area.removeItem(keyOf(name));
      resets.get(name)?.();
    }
  } catch {
    // Storage is forbidden, so there is nothing to erase.
  }
}
