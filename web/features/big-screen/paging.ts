import { useEffect, useRef, useState } from "preact/hooks";

const PAGE_MS = 8000;
interface Paging<Item> {
  shown: Item[];
  turn: () => void;
  /** Keeps this page for at least a page's time from now. */
  hold: () => void;
}

/** Nobody can scroll a projector, so a long list turns its pages on a timer. */
export function usePaging<Item>(items: readonly Item[], size: number): Paging<Item> {
  const [turns, setTurns] = useState(0);
  const heldUntil = useRef(0);
  const turn = (): void => setTurns((before) => before + 1);
  function hold(): void {
    heldUntil.current = Date.now() + PAGE_MS;
  }
  const pages = Math.max(1, Math.ceil(items.length / size));
  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => Date.now() < heldUntil.current || turn(), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages === 1]);
  const page = turns % pages;
  return { shown: items.slice(page * size, (page + 1) * size), turn, hold };
}

/** The part of a list to show now. */
export const usePage = <Item>(items: readonly Item[], size: number): Item[] => usePaging(items, size).shown;
