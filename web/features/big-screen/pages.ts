import { useEffect, useState } from "preact/hooks";

const PAGE_MS = 8000;

/** Nobody scrolls a wall, so a list that does not fit turns its own pages. */
export function usePage<Item>(items: readonly Item[], size: number): Item[] {
  const [turns, setTurns] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / size));
  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages === 1]);
  const page = turns % pages;
  return items.slice(page * size, (page + 1) * size);
}
