import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { DAY } from "../../../shared/core/times.ts";
import { stored } from "../../client/storage.ts";
import { accounts, current, profileOf } from "../../state/accounts.ts";
import { type Account, amendAccount, lessonAccounts } from "../../state/keyring.ts";
import { Name } from "../../ui/name.tsx";

// A browser may clear a site's storage, and the keys with it: Safari, by report, after a week without a visit.

/** The screens between matches, where neither a notice nor the browser's question gets in a player's way. */
const QUIET_SCREENS = ["", "me", "leaderboard"];
const MATCHES_BETWEEN_REMINDERS = 10;
/** Firefox puts the question to the player, so it is seldom repeated. */
const ASK_EVERY_MS = 7 * DAY;

const askedAt = stored("asked-to-last-at", 0);

const matchesOf = (account: Account): number => profileOf(account)?.gamesPlayed ?? 0;

function isDueReminder(account: Account): boolean {
  const { savedAs, putOffAt } = account;
  return !savedAs && matchesOf(account) >= (putOffAt ? putOffAt + MATCHES_BETWEEN_REMINDERS : 1);
}

function askForLastingStorage(): void {
  if (Date.now() - askedAt.value < ASK_EVERY_MS) return;
  askedAt.value = Date.now();
  // Over plain HTTP there is no `navigator.storage`.
  navigator.storage?.persist?.().catch(() => {});
}

/** For everyone at this screen, or the next player's reminder would take this one's place. */
function putOff(): void {
  for (const each of accounts.value.filter(isDueReminder)) amendAccount(each, { putOffAt: matchesOf(each) });
}

function Reminder({ account }: { account: Account }): JSX.Element {
  return (
    <div class="notice stack tight">
      <p>
        <Name>{account.name}</Name>, keep your account. This browser holds your key, and may forget it after a week
        away.
      </p>
      <div class="row">
        <a class="button" href={`#/players?save=${accounts.value.indexOf(account)}`}>
          Save my key
        </a>
        <button type="button" class="quiet" onClick={putOff}>
          Not now
        </button>
      </div>
    </div>
  );
}

/** Once a player has finished a match, asks the browser to keep its storage, and the player to save their key. */
export default function KeepKey({ screen }: { screen: string }): JSX.Element | null {
  const isQuiet = QUIET_SCREENS.includes(screen);
  const hasKeyToKeep = accounts.value.some((each) => matchesOf(each) > 0 && !lessonAccounts.value.includes(each));
  useEffect(() => {
    if (isQuiet && hasKeyToKeep) askForLastingStorage();
  }, [isQuiet, hasKeyToKeep]);

  const due = accounts.value.filter(isDueReminder);
  const account = due.find((each) => each === current.value) ?? due[0];
  return isQuiet && account ? <Reminder account={account} /> : null;
}
