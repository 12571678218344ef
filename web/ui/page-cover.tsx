import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export const isCovered = signal(false);

interface PageCoverProps {
  class: string;
  title: string;
  children: ComponentChildren;
}

/** Covers the page, which keeps its state but takes no touch or key, for as long as this is rendered. */
export function PageCover({ title, children, ...rest }: PageCoverProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    isCovered.value = true;
    return () => {
      isCovered.value = false;
      // This gives the focus back to where it was.
      shown?.close();
    };
  }, []);
  return (
    // A browser lets a second Escape close a dialog whatever the page says, so it is opened again.
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={(event) => event.preventDefault()}
      onClose={() => dialog.current?.showModal()}
      {...rest}
    >
      {/* It takes the focus, so that a key meant for the game presses nothing here. */}
      <h1 tabIndex={-1} autofocus>
        {title}
      </h1>
      {children}
    </dialog>
  );
}
