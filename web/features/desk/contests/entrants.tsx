import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { REMOVED_NAME } from "../../../../shared/contests/terms.ts";
import { call } from "../../../client/api.ts";
import { Alert, useAction } from "../../../common/action.tsx";
import { EntryForm } from "../../../common/entry-form.tsx";
import { ask } from "../../../ui/dialog.tsx";
import { Name } from "../../../ui/name.tsx";
import { isolated } from "../../../ui/name-text.ts";
import { takesEntries } from "../../contests/join.tsx";
import { namesIn } from "../../contests/places.ts";
import { Success } from "../success.tsx";
import { type EntryProps, procedureFor } from "./procedures.tsx";
import type { DeskContestProps } from "./props.ts";

function TakeOut({ token, contest, refresh, setOutcome }: EntryProps): JSX.Element {
  const action = useAction();
  const names = namesIn(contest)
    .filter((name) => name !== REMOVED_NAME)
    .sort(new Intl.Collator().compare);
  async function takeOut(name: string): Promise<void> {
    setOutcome("");
    const text = contest.startedAt
      ? procedureFor(contest).costOfTakingOut(contest)
      : "The contest starts without them, unless you add them again.";
    if (!(await ask({ title: `Take ${isolated(name)} out?`, text, yes: "Take out", no: "Keep in" }))) return;
    await call("POST /api/contests/{id}/leave", { id: contest.id, token, body: { name } });
    setOutcome(`${isolated(name)} is out.`);
    await refresh();
  }
  return (
    <details>
      <summary>Take someone out</summary>
      <div class="stack tight">
        <Alert>{action.error}</Alert>
        {!names.length && <p class="empty">Nobody is in.</p>}
        <ul class="desk-people">
          {names.map((name) => (
            <li key={name}>
              <button type="button" onClick={() => action.run(() => takeOut(name))}>
                <Name class="grow">{name}</Name>
              </button>
            </li>
          ))}
        </ul>
        {contest.nextCursor && <EntryForm kind="name" label="Someone else" button="Take out" onEnter={takeOut} />}
      </div>
    </details>
  );
}

/** Lets the host enter one person in a contest, or take one out. */
export function Entrants(props: DeskContestProps): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const { Entry } = procedureFor(props.contest);
  return (
    <>
      {takesEntries(props.contest) && <Entry {...props} setOutcome={setOutcome} />}
      <Success>{outcome}</Success>
      <TakeOut {...props} setOutcome={setOutcome} />
    </>
  );
}
