import type { ComponentChildren, JSX } from "preact";

function takeFocus(heading: HTMLElement | null): void {
  heading?.focus();
}

/** A card that replaces the one before it, and so takes over its focus. */
export function Step({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card stack">
      <h2 ref={takeFocus} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}
