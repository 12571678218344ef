// The desk runs a contest in one of three ways: on the players' devices, as a private one, or with real dice.

import type { ComponentType, JSX } from "preact";
import type { ContestReply } from "../../../../shared/api/replies/contests.ts";
import { EntryForm } from "../../../common/entry-form.tsx";
import { isolated } from "../../../ui/name-text.ts";
import { formatOf } from "../../contests/format.ts";
import { isExitFinal } from "../../contests/leave.tsx";
import { AddPlayers } from "./add-players.tsx";
import type { DeskContestProps } from "./props.ts";
import { enterPlayer } from "./requests.ts";

export type EntryProps = DeskContestProps & { setOutcome: (text: string) => void };

interface Procedure {
  /** Each round waits for the host. */
  startsPaused?: true;
  mayEnterEveryone(contest: ContestReply): boolean;
  /** What ending it early does to the matches in play. */
  endWarning(contest: ContestReply): string;
  /** What happens to someone who is taken out after the start. */
  costOfTakingOut(contest: ContestReply): string;
  /** Shown above the buttons until the start. */
  BeforeStart?: ComponentType<DeskContestProps>;
  /** Shown below the buttons while the contest takes entries. */
  Entry: ComponentType<EntryProps>;
}

function EnterOne({ setOutcome, ...props }: EntryProps): JSX.Element {
  async function enter(name: string): Promise<void> {
    setOutcome("");
    await enterPlayer(props, name);
    setOutcome(`${isolated(name.trim())} is in.`);
    await props.refresh();
  }
  return (
    <details>
      <summary>Add someone</summary>
      <EntryForm kind="name" label="Player's name" button="Add" onEnter={enter} />
    </details>
  );
}

function AddLatecomer(props: EntryProps): JSX.Element | null {
  if (!props.contest.startedAt) return null;
  return (
    <details>
      <summary>Add someone</summary>
      <p class="muted">{formatOf(props.contest).rounds?.latecomerNote}</p>
      <AddPlayers {...props} />
    </details>
  );
}

const ON_DEVICES: Procedure = {
  mayEnterEveryone: () => true,
  endWarning: (contest) => formatOf(contest).endWarning,
  costOfTakingOut: (contest) =>
    isExitFinal(contest)
      ? "They will not be ranked, and the house takes their seat. This is for good."
      : "They will not be ranked, unless you add them again. An open match in it counts as their loss.",
  Entry: EnterOne,
};

const PRIVATE: Procedure = {
  ...ON_DEVICES,
  // Every member is in it already.
  mayEnterEveryone: () => false,
  costOfTakingOut: () => "They need not play it, unless you add them again. An open match in it counts as their loss.",
};

const REAL_DICE: Procedure = {
  // People need time to change tables.
  startsPaused: true,
  // After the start, one stray tap would give the free seats to members who stayed at home.
  mayEnterEveryone: ({ startedAt }) => !startedAt,
  endWarning: () => "A table without a result counts as not played.",
  costOfTakingOut: () => "They will not be ranked, and the others continue without them. This is for good.",
  BeforeStart: AddPlayers,
  Entry: AddLatecomer,
};

export function procedureFor(contest: ContestReply): Procedure {
  if (contest.realDice) return REAL_DICE;
  return contest.private ? PRIVATE : ON_DEVICES;
}
