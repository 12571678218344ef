import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { StandingReply } from "../../../shared/api/replies/contests.ts";
import { FittedName } from "./fitted.tsx";

const PAGE_MS = 8000;
export const RANKING_ROWS = 15;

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
export const usePage = <Item,>(items: readonly Item[], size: number): Item[] => usePaging(items, size).shown;

/** A player who is not ranked has only a name. */
type Row = Pick<StandingReply, "name"> & Partial<StandingReply>;

/** One column of standings, paged if there are more rows than fit. */
export function Ranking({ rows }: { rows: readonly Row[] }): JSX.Element {
  return (
    <ol class="big-screen-ranking">
      {usePage(rows, RANKING_ROWS).map(({ place, name, score }, row) => (
        <li key={`${row} ${name}`} class={place ? undefined : "unranked"}>
          <span data-rank={place ?? ""}>{place ?? "–"}</span>
          <FittedName>{name}</FittedName>
          <b key={score}>{score}</b>
        </li>
      ))}
    </ol>
  );
}
