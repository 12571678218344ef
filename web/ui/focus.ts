import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const FOCUS_ORDER = ["[data-focus]", "button:enabled:not([aria-disabled=true])", "input:enabled"];

/** A `ref` that focuses its element when it first appears. */
export const focusOnMount = (element: HTMLElement | null): void => element?.focus();

/**
 * Focuses an element with as little scrolling as possible. Plain `focus()` centres it, which on a phone hides the
 * board.
 */
export function focusInView(element?: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}

/**
 * For an area whose controls come and go. If rendering takes away the focused one, the focus goes to the area's best
 * control instead of falling back to the top of the page.
 */
export function useKeptFocus<Area extends HTMLElement>(): RefObject<Area | null> {
  const area = useRef<Area>(null);
  const before = document.activeElement;
  useLayoutEffect(() => {
    const lost = before && (!before.isConnected || before.matches(":disabled"));
    const now = document.activeElement;
    const stranded = lost && (now === before || now === document.body);
    if (!stranded && now !== area.current) return;
    const best = FOCUS_ORDER.map((selector) => area.current?.querySelector<HTMLElement>(selector)).find(Boolean);
    if (lost) focusInView(best ?? area.current);
    else best?.focus({ preventScroll: true });
  });
  return area;
}
