import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

interface CopyProps {
  label: string;
  value: string;
  button: string;
  onCopy?: () => void;
}

export function Copy({ label, value, button, onCopy }: CopyProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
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
      <label class="field whole">
        {label}
        <input ref={input} readOnly value={value} onCopy={onCopy} />
      </label>
      <button type="button" class="grow" onClick={copy}>
        {button}
      </button>
      <span role="status" class={outcome ? "" : "unseen"}>
        {outcome}
      </span>
    </div>
  );
}
