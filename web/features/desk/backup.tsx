import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../../client/save-file.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { ask } from "../../ui/dialog.tsx";
import type { Hosted } from "./hosting.ts";

const WARNING =
  "It has every name, every card's code and every join code, in every room. Keep it where only you can read it, and never on a shared computer.";

/** Not by `call`, which reads only JSON, and would not wait for a large hall. */
async function fetchBackup(token: string): Promise<Blob> {
  const cutOff = (): never => {
    throw new Error("The backup did not arrive. Check that the hall is running, and try again.");
  };
  const response = await fetch("/api/backup", { headers: { authorization: `Bearer ${token}` } }).catch(cutOff);
  if (!response.ok) throw new Error((await response.json().catch(cutOff)).detail);
  return response.blob().catch(cutOff);
}

export function Backup({ token }: Hosted): JSX.Element {
  const [saved, setSaved] = useState("");
  const action = useAction();
  async function download(): Promise<void> {
    setSaved("");
    if (!(await ask({ title: "This file is secret", text: WARNING, yes: "Download it", no: "Cancel" }))) return;
    // Swedish writes a date as ISO does, and this one is in the owner's own time zone.
    const name = `dice-hall-backup-${new Date().toLocaleDateString("sv")}.jsonl`;
    saveFile(name, await fetchBackup(token));
    setSaved(name);
  }
  return (
    <section class="card stack tight">
      <h2>Backup</h2>
      <p class="muted">
        One file with the whole hall. People can go on playing. To restore it, run <kbd>dice-hall import</kbd>.
      </p>
      <Alert>{action.error}</Alert>
      <button type="button" aria-busy={action.busy} onClick={() => action.run(download)}>
        Download a backup
      </button>
      <p role="status" class={saved ? "good" : "unseen"}>
        {saved && `Downloaded ${saved}.`}
      </p>
    </section>
  );
}
