import { useEffect } from "preact/hooks";
import { hallNow } from "../../client/clock.ts";

/** So that a whole room does not ask in the same instant. */
const JITTER_MS = 600;
const AGAIN_MS = 2000;

/** Time passes only for those who look, so this calls `read` at `dueAt`, and again until that has moved on. */
export function useReadWhenDue(dueAt: string | null | undefined, read: () => Promise<void>): void {
  useEffect(() => {
    if (!dueAt) return;
    let stopped = false;
    let timer: ReturnType<typeof setTimeout>;
    const jitter = Math.random() * JITTER_MS;
    const left = (): number => Date.parse(dueAt) + jitter - hallNow();
    // In short waits, since the clock may be corrected or the device may sleep meanwhile.
    const look = async (): Promise<void> => {
      if (left() <= 0 && !document.hidden) await read();
      if (!stopped) timer = setTimeout(look, left() > 0 ? Math.min(left(), AGAIN_MS) : AGAIN_MS);
    };
    timer = setTimeout(look, jitter);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [dueAt]);
}
