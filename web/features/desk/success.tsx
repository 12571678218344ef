import type { JSX } from "preact";
import { Sentence } from "../../ui/name.tsx";

/** Says what has just been done. It stays in the page while it is empty, so that a screen reader announces its text. */
export function Success({ children }: { children: string }): JSX.Element {
  return (
    <p role="status" class={children ? "good" : "unseen"}>
      <Sentence>{children}</Sentence>
    </p>
  );
}
