import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { OnlyHere } from "./only-here.tsx";

/** Finds the address in a link, or in an embed's HTML. */
const ADDRESS = /https?:\/\/[^\s"]+/;
const FOR_A_SITE =
  "Your site's visitors would see nothing: they need a hall with a public address, such as one on AWS.";

interface CopyProps {
  label: string;
  value: string;
  button: string;
  onCopy?: () => void;
}

/** A value with a button that copies it. An address in it that nobody else can open gets a warning. */
export function Copy({ label, value, button, onCopy }: CopyProps): JSX.Element {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const rows = value.split("\n").length;
  const field = { ref: input, readOnly: true, value, onCopy };
  const [outcome, setOutcome] = useState("");
  const link = ADDRESS.exec(value)?.[0];
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
    } catch {
      // Over plain HTTP there is no clipboard API.
      input.current?.select();
      if (!document.execCommand("copy")) return setOutcome("It is selected: copy it by hand.");
    }
    setOutcome("Copied.");
    onCopy?.();
  };
  return (
    <div class="row">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one of two controls. */}
      <label class="field whole">
        {label}
        {rows > 1 ? <textarea {...field} rows={rows} /> : <input {...field} />}
      </label>
      <button type="button" class="grow" onClick={copy}>
        {button}
      </button>
      <span role="status" class={outcome ? "" : "unseen"}>
        {outcome}
      </span>
      {link && <OnlyHere link={link} remedy={link === value ? undefined : FOR_A_SITE} />}
    </div>
  );
}
