import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { connected } from "../../client/api.ts";
import type { Outbox } from "./outbox.ts";

const SLOW_MS = 300;

/** Says that a move is on its way, once it is slow enough to wonder about. */
export function Sending({ outbox }: { outbox: Outbox }): JSX.Element | null {
  const isSending = outbox.taps.value.length > 0;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!isSending) return setSlow(false);
    const timer = setTimeout(setSlow, SLOW_MS, true);
    return () => clearTimeout(timer);
  }, [isSending]);
  if (!isSending || !slow) return null;
  return (
    <p class="notice sending" role="status">
      Your move is {connected.value ? "on the way…" : "kept until the hall answers."}
    </p>
  );
}
