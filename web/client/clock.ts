import { useEffect, useState } from "preact/hooks";

let skew = 0;
let origin = Date.now() - performance.now();

/** The server's time, for comparing with deadlines. A phone's own clock may be minutes off. */
export function serverNow(): number {
  const shift = Date.now() - performance.now() - origin;
  origin += shift;
  // Corrects for the device's clock being set back. A jump forward is not corrected, because it may be a sleep, during
  // which `performance.now()` stands still.
  if (shift < -1000) skew -= shift;
  return Date.now() + skew;
}

export function setClock(dateHeader: string | null): void {
  // The Date header has only whole seconds, so a small difference is ignored.
  const difference = Date.parse(dateHeader ?? "") + 500 - serverNow();
  if (Math.abs(difference) > 1500) skew += difference;
}

/** Returns the server's time, and renders the component again every `interval` milliseconds while `running`. */
export function useNow(interval: number, running = true): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => tick(Date.now()), interval);
    return () => clearInterval(timer);
  }, [interval, running]);
  return serverNow();
}
