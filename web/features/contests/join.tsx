import type { JSX } from "preact";
import { call } from "../../client/api.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { accounts } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { Name } from "../../ui/name.tsx";
import type { Entries } from "../setup/purse.ts";

export const notJoined = ({ contest, own }: Entries): Account[] =>
  contest.status === "finished" ? [] : accounts.value.filter(({ name }) => own.get(name) === null);

interface JoinProps {
  entries: Entries;
  onJoined?: () => void;
}

function JoinButton({ entries, onJoined, account }: JoinProps & { account: Account }): JSX.Element {
  const action = useAction();
  async function join(): Promise<void> {
    await call("POST /api/contests/{id}/join", { id: entries.contest.id, token: account.token });
    await entries.refresh();
    onJoined?.();
  }
  return (
    <>
      <button type="button" class="primary" aria-busy={action.busy} onClick={() => action.run(join)}>
        <span>
          Join as <Name>{account.name}</Name>
        </span>
      </button>
      <Alert>{action.error}</Alert>
    </>
  );
}

/** One for each player at this screen who has not joined. */
export function JoinButtons(props: JoinProps): JSX.Element {
  return (
    <>
      {notJoined(props.entries).map((account) => (
        <JoinButton key={account.name} {...props} account={account} />
      ))}
    </>
  );
}
