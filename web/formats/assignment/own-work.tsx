// What one player sees of an assignment: how far they have come, and the way to their next match.

import type { JSX } from "preact";
import type { ContestReply, ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { counted } from "../../../shared/engine/words.ts";
import { call } from "../../client/api.ts";
import { type Load, useLive } from "../../client/use-live.ts";
import { ActionButton } from "../../common/action.tsx";
import { InMatch } from "../../features/setup/obstacles.tsx";
import { openMatch } from "../../features/setup/seating.ts";
import { accounts, profileOf, refreshProfiles } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { feedWith } from "../../state/match-feed.ts";
import { enterMatch } from "../../state/match-memory.ts";
import { Name } from "../../ui/name.tsx";

/** The assignment as one player's key reads it, with their `own`. */
interface Work {
  account: Account;
  contest: ContestReply;
}

/** It follows no topic, or each player's match would make the whole class read again. Their profile shows their own. */
export function useWork({ id, status }: ContestSummaryReply, players: Account[]): Load<Work[]> {
  const readOwn = async (account: Account, stamp?: number): Promise<Work> => ({
    account,
    contest: await call("GET /api/contests/{id}", { id, token: account.token, query: { stamp } }),
  });
  const settled = players.map((account) => `${account.name} ${profileOf(account)?.gamesPlayed}`).join();
  return useLive<Work[]>(
    {
      read: (stamp) => Promise.all(players.map((account) => readOwn(account, stamp))),
      dueAt: ([first]) => first?.contest.dueAt ?? null,
    },
    [settled, status],
  );
}

export const isLeftToDo = ({ contest: { status, own, maxMatches } }: Work): boolean =>
  status === "playing" && !!own && own.played < (maxMatches ?? Infinity);

function describeWork(work: Work): string {
  const { own, maxMatches, status } = work.contest;
  if (!own) return "The host has taken you out of this assignment.";
  const all = counted(maxMatches ?? 0, "match", "matches");
  // Yacht alone is never won, so "0 wins" would mislead.
  const wins = own.score ? `, and won ${own.score}` : "";
  if (own.played === maxMatches) return `Done! You played ${all}${wins}.`;
  if (status === "finished") return `It has ended. You played ${own.played} of ${all}${wins}.`;
  // This is on the home page, which a classmate may share, so it tells no result.
  return own.played ? `You have played ${own.played} of ${all}.` : "You have finished no match yet.";
}

interface WorkProps {
  work: Work;
  /** A match that has just ended, which the player's profile may still name as open. */
  after?: string;
}

function NextMatch({ work: { account, contest }, after }: WorkProps): JSX.Element {
  const { id, games, own, maxMatches } = contest;
  const matchId = profileOf(account)?.matchId;
  const which = `match ${(own?.played ?? 0) + 1} of ${maxMatches}`;
  async function play(): Promise<void> {
    const opening = openMatch([{ account, bid: undefined }], { game: games[0] as string, contest: id }, true);
    // A refusal suggests that they have played on another device.
    opening.catch(() => refreshProfiles([account]));
    enterMatch(await opening);
  }
  if (!matchId || matchId === after) {
    return (
      <ActionButton class="primary" onClick={play}>
        Play {which}
      </ActionButton>
    );
  }
  if (feedWith(matchId)?.match.value.contest !== id) return <InMatch account={account} />;
  return (
    <a class="button primary" href={`#/match/${matchId}`}>
      Continue {which}
    </a>
  );
}

export function OwnWork(props: WorkProps): JSX.Element {
  const { work } = props;
  const { name } = work.account;
  return (
    <fieldset class="stack tight" aria-label={name}>
      <p>
        {accounts.value.length > 1 && (
          <b>
            <Name>{name}</Name>:{" "}
          </b>
        )}
        {describeWork(work)}
      </p>
      {isLeftToDo(work) && <NextMatch {...props} />}
    </fieldset>
  );
}
