import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Chip } from "./art/dice.tsx";

const COUNTING_STEPS = 20;

/** A number of chips, which animates by counting up or down to each new value. */
export function Chips({ count }: { count: number }): JSX.Element {
  const [shown, setShown] = useState(count);
  useEffect(() => {
    if (shown === count) return;
    let left = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : COUNTING_STEPS;
    const timer = setInterval(() => {
      setShown(Math.round(count + ((shown - count) * --left) / COUNTING_STEPS));
      if (!left) clearInterval(timer);
    }, 30);
    return () => clearInterval(timer);
  }, [count]);
  return (
    <span class="chips">
      <Chip /> {shown}
      <span class="unseen"> chips</span>
    </span>
  );
}
