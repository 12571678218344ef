import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Scales a board until it fills the box that `class` lays out. It makes room for the tallest that the board has been,
 * so that it does not shrink and grow with each move.
 */
export function Enlarged({ children, ...rest }: { class: string; children: ComponentChildren }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const board = box.firstElementChild as HTMLElement;
    let tallest = 0;
    const observer = new ResizeObserver((changes) => {
      tallest = Math.max(changes.some(({ target }) => target === box) ? 0 : tallest, board.offsetHeight);
      board.style.scale = String(Math.min(box.clientWidth / board.offsetWidth, box.clientHeight / tallest));
    });
    observer.observe(box);
    observer.observe(board);
    return () => observer.disconnect();
  }, []);
  return (
    <div {...rest} ref={ref}>
      <div>{children}</div>
    </div>
  );
}
