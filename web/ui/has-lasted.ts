import { useEffect, useState } from "preact/hooks";

/** True once `isTrue` has held for `ms` without a break. With `atFirst`, what holds at the start need not wait. */
export function useHasLasted(isTrue: boolean, ms: number, { atFirst = false } = {}): boolean {
  const [hasLasted, setLasted] = useState(atFirst && isTrue);
  useEffect(() => {
    if (!isTrue) return setLasted(false);
    const timer = setTimeout(setLasted, ms, true);
    return () => clearTimeout(timer);
  }, [isTrue]);
  return isTrue && hasLasted;
}
