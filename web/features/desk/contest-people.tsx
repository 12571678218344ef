import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { REMOVED_NAME } from "../../../shared/contests/terms.ts";
import { call } from "../../client/api.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { EntryForm } from "../../common/entry-form.tsx";
import { ask } from "../../ui/dialog.tsx";
import { Name, Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import type { ContestProps } from "../contests/format.ts";
import { takesEntries } from "../contests/join.tsx";
import { isExitFinal } from "../contests/leave.tsx";
import { namesIn } from "../contests/standings.tsx";
import { ContestGuests } from "./contest-guests.tsx";
import type { Hosted } from "./hosting.ts";

type PeopleProps = ContestProps & { hosted: Hosted };
type PartProps = PeopleProps & { setOutcome: (text: string) => void };

function costOfTakingOut(contest: ContestReply): string {
  if (contest.private)
    return "They need not play it, unless you enter them again. An open match in it counts as their loss.";
  if (!contest.startedAt) return "The contest starts without them, unless you enter them again.";
  if (contest.realDice) return "They will not be ranked, and the others play on without them. This is for good.";
  if (isExitFinal(contest)) return "They will not be ranked, and the house takes their seat. This is for good.";
  return "They will not be ranked, unless you enter them again. An open match in it counts as their loss.";
}

function TakeOut({ hosted: { token }, contest, refresh, setOutcome }: PartProps): JSX.Element {
  const action = useAction();
  const names = namesIn(contest)
    .filter((name) => name !== REMOVED_NAME)
    .sort(new Intl.Collator().compare);
  async function takeOut(name: string): Promise<void> {
    setOutcome("");
    const text = costOfTakingOut(contest);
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

function EnterOne({ hosted: { token }, contest, refresh, setOutcome }: PartProps): JSX.Element {
  async function enter(name: string): Promise<void> {
    setOutcome("");
    await call("POST /api/contests/{id}/enter", { id: contest.id, token, body: { name } });
    setOutcome(`${isolated(name.trim())} is in.`);
    await refresh();
  }
  return (
    <details>
      <summary>Enter someone</summary>
      <EntryForm kind="name" label="Player's name" button="Enter" onEnter={enter} />
    </details>
  );
}

/** Lets the host enter one person in a contest, or take one out. */
export function ContestPeople(props: PeopleProps): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const { realDice, status } = props.contest;
  const isOpen = takesEntries(props.contest);
  return (
    <>
      {isOpen && !realDice && <EnterOne {...props} setOutcome={setOutcome} />}
      {isOpen && realDice && status === "playing" && (
        <details>
          <summary>Add a latecomer</summary>
          <p class="muted">A latecomer needs a ghost's seat, and takes it in the next round.</p>
          <ContestGuests {...props} />
        </details>
      )}
      <p role="status" class={outcome ? "good" : "unseen"}>
        <Sentence>{outcome}</Sentence>
      </p>
      <TakeOut {...props} setOutcome={setOutcome} />
    </>
  );
}
