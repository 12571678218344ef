import { computed } from "@preact/signals";

/** Calls `start` for each key that enters a reactive list, and the function that it returned when the key leaves. */
export function keepEach(keys: () => string[], start: (key: string) => () => void): void {
  const running = new Map<string, () => void>();
  computed(keys).subscribe((wanted) => {
    for (const key of wanted) if (!running.has(key)) running.set(key, start(key));
    for (const [key, stop] of running) {
      if (wanted.includes(key)) continue;
      running.delete(key);
      stop();
    }
  });
}
