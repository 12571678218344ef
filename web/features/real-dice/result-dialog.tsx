import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { call, codeOf } from "../../client/api.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { showModal } from "../../ui/dialog.tsx";
import { Sentence } from "../../ui/name.tsx";
import type { ContestProps } from "../contests/format.ts";
import { dropSecondTap } from "./double-tap.ts";
import { describeResult, namesOf, type RealRound, type Tap } from "./round.ts";
import "./real-dice.css";

interface ResultDialogProps extends ContestProps {
  round: RealRound;
  tap: Tap;
  token: string;
  /** Only the host may replace a result. */
  isHost: boolean;
  onClose: () => void;
}

/** Confirms the winners that were tapped. If another device has entered a different one meanwhile, it shows that one. */
export function ResultDialog({ contest, refresh, round, tap, token, isHost, onClose }: ResultDialogProps): JSX.Element {
  const { table, winners } = tap;
  const heading = useId();
  const action = useAction();
  const extra = round.useExtraFields?.(tap, round);
  const [refusal, setRefusal] = useState("");
  const latest = round.tables.find((each) => each.round === table.round && each.table === table.table);
  const theirs = refusal && latest?.winners.length ? latest : undefined;

  async function save(): Promise<void> {
    const seen = theirs ?? table;
    const replaces = { winners: seen.winners, points: seen.points, buncos: seen.buncos };
    const body = { round: table.round, table: table.table, winners, replaces, ...extra?.values };
    try {
      await call("POST /api/contests/{id}/results", { id: contest.id, token, body });
    } catch (error) {
      if (codeOf(error) !== "result_entered") throw error;
      await refresh();
      return setRefusal((error as Error).message);
    }
    extra?.onSaved();
    await refresh();
    onClose();
  }

  const maySave = isHost || !theirs;
  return (
    <dialog ref={showModal} class="card real-dialog" aria-labelledby={heading} onClose={onClose}>
      <form class="stack tight" onSubmit={submits(action, save)}>
        <small>
          {table.title}, round {table.round}
        </small>
        <h2 id={heading}>
          <Sentence>{`${namesOf(table, winners)} won?`}</Sentence>
        </h2>
        {!theirs && table.winners.length > 0 && (
          <p>
            <Sentence>{`This replaces: ${describeResult(table)}`}</Sentence>
          </p>
        )}
        {maySave && extra?.fields}
        <Alert>{theirs ? `Someone else entered this first: ${describeResult(theirs)}` : refusal}</Alert>
        <Alert>{action.error}</Alert>
        {!maySave && <p>If that is wrong, ask the host to correct it.</p>}
        <div class="row fill" onClickCapture={dropSecondTap}>
          <button type="button" onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}>
            {theirs ? "Keep theirs" : "Cancel"}
          </button>
          {maySave && (
            <button type="submit" class="primary" autofocus={!extra?.values} aria-busy={action.busy}>
              {theirs ? "Replace it with mine" : "Save the result"}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
