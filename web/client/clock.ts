import { useEffect, useState } from "preact/hooks";

let skew = 0;
let origin = Date.now() - performance.now();

/** The hall's time, which deadlines are in. A phone's own clock may be minutes off. */
export function hallNow(): number {
  const shift = Date.now() - performance.now() - origin;
  origin += shift;
  // The device's clock was set back. A jump forward may be a sleep, through which `performance` stands still.
  if (shift < -1000) skew -= shift;
  return Date.now() + skew;
}

export const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;

export function setClock(dateHeader: string | null): void {
  // The header drops the milliseconds, so a small difference says nothing.
  const difference = Date.parse(dateHeader ?? "") + 500 - hallNow();
  if (Math.abs(difference) > 1500) skew += difference;
}

/** The hall's time, rendering again every `interval` milliseconds while `running`. */
export function useNow(interval: number, running = true): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => tick(Date.now()), interval);
    return () => clearInterval(timer);
  }, [interval, running]);
  return hallNow();
}
