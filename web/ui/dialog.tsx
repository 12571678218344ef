import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { Sentence } from "./name.tsx";
import "./dialog.css";

interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
}

const open = signal<(Question & { answer: (yes: boolean) => void }) | null>(null);

export const isAsking = (): boolean => open.value !== null;

let holder: HTMLElement | undefined;

export const ask = (question: Question): Promise<boolean> =>
  new Promise((answer) => {
    open.value = { ...question, answer };
    // The dialog is not part of the app's frame, so that its code comes with the first screen that asks.
    holder ??= document.body.appendChild(document.createElement("div"));
    render(<Dialog />, holder);
  });

// Closes the dialog on navigation, because confirming it would act on a screen that is gone.
globalThis.addEventListener?.("hashchange", () => document.querySelector<HTMLDialogElement>("dialog.card")?.close());

export function showModal(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}

function Dialog(): JSX.Element | null {
  if (!open.value) return null;
  const { title, text, yes, no, answer } = open.value;
  const close = (value: string) => (event: Event) => (event.target as Element).closest("dialog")?.close(value);
  return (
    <dialog
      ref={showModal}
      class="card stack"
      aria-labelledby="question"
      aria-describedby="cost"
      onClose={({ currentTarget }) => {
        open.value = null;
        answer(currentTarget.returnValue === "yes");
      }}
    >
      <h2 id="question">
        <Sentence>{title}</Sentence>
      </h2>
      <p id="cost">
        <Sentence>{text}</Sentence>
      </p>
      <div class="row fill">
        <button type="button" onClick={close("no")}>
          {no}
        </button>
        <button type="button" class="primary" onClick={close("yes")}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}
