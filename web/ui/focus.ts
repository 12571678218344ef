import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const CHOICES = ["[data-focus]", "button:enabled:not([aria-disabled=true])", "input:enabled"];

/** Scrolls no further than it must. Focus alone would centre, and on a phone push the last move out of sight. */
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
    if (now !== area.current && !(lost && (now === before || now === document.body))) return;
    const best = CHOICES.map((choice) => area.current?.querySelector<HTMLElement>(choice)).find(Boolean);
    if (lost) focusInView(best ?? area.current);
    else best?.focus({ preventScroll: true });
  });
  return area;
}
