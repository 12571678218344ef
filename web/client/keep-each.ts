import { computed } from "@preact/signals";

/** Keeps something running for each key in a list that is drawn from signals. `start` returns the way to stop. */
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
