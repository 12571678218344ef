import type { JSX } from "preact";
import { call } from "../../../client/api.ts";
import { EntryForm } from "../../../common/entry-form.tsx";
import { newSecret } from "../../../state/accounts.ts";
import type { Hosted } from "../hosting.ts";
import { finishJob } from "../jobs.ts";

interface CorrectNameProps {
  hosted: Hosted;
  name: string;
  onCorrected: (newName: string) => void;
}

export function CorrectName({ hosted: { room, token }, name, onCorrected }: CorrectNameProps): JSX.Element {
  async function correct(rename: string): Promise<void> {
    const body = { name, rename, requestId: newSecret() };
    const corrected = await finishJob(`rename ${room.id} ${name}`, (query) =>
      call("POST /api/rooms/{id}/players", { id: room.id, token, body, query }),
    );
    onCorrected(corrected.name);
  }
  return (
    <>
      <EntryForm kind="name" label="New name" button="Save" initial={name} takesFocus onEnter={correct} />
      <small>Their card and results stay, and they stay signed in.</small>
    </>
  );
}
