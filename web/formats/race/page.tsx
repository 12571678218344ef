import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { queryString } from "../../client/api.ts";
import { place } from "../../client/router.ts";
import { Shelf } from "../../common/game-card.tsx";
import { followedContest, hasPurse, playInContest, whyCannotPlay } from "../../features/contests/entries.ts";
import type { ContestProps } from "../../features/contests/format.ts";
import { formatOf } from "../../features/contests/format.ts";
import { DoneNotice, ExitNotice, ForPlayers, JoinButton, notJoined } from "../../features/contests/join.tsx";
import { LeaveButton } from "../../features/contests/leave.tsx";
import { PageHeader, RollsLink } from "../../features/contests/page-parts.tsx";
import { ownNameIn } from "../../features/contests/players-here.ts";
import { ContestStandings } from "../../features/contests/standings.tsx";
import { Unranked } from "../../features/contests/summary.tsx";
import { accounts, chosenName, current } from "../../state/accounts.ts";
import { showsBoards } from "../../state/host-keys.ts";
import { listingOf } from "../../state/listings.ts";
import { roomId } from "../../state/room.ts";
import { Name } from "../../ui/name.tsx";
import { describeScore } from "./format.ts";
import "./page.css";

const MEDALS = 3;

function Medals({ contest }: { contest: ContestReply }): JSX.Element | null {
  const medallists = contest.standings.filter((each) => each.place <= MEDALS);
  if (!medallists.length) return null;
  const winners = medallists.filter((each) => each.place === 1).length;
  return (
    <section class="card stack tight won">
      <h2>{winners > 1 ? `${winners} share the win` : "We have a winner"}</h2>
      <ol class="stack tight race-medals">
        {medallists.map((each, row) => (
          <li key={row}>
            <span data-rank={each.place}>{each.place}</span>
            <Name class="grow">{each.name}</Name>
            <span class="number">{describeScore(contest, each.score)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What the players at this screen can do: join, wait for the start, or choose a game. */
function Play({ contest }: { contest: ContestReply }): JSX.Element | null {
  const { id, status, games } = contest;
  const entries = followedContest(id);
  if (!entries) return null;
  const entered = [...entries.own].flatMap(([name, entry]) => (entry ? [name] : []));
  const able = status === "playing" ? entered.filter((name) => !whyCannotPlay(entries, name)) : [];
  function chooseGame(): void {
    playInContest(id);
    // Set-up goes by the current player. If they are not in the contest, everyone here would bid the room's chips.
    if (!entered.includes(current.value?.name ?? "")) chosenName.value = able[0] ?? "";
  }
  return (
    <>
      {notJoined(entries).map(({ name }) => (
        <ExitNotice key={name} contest={id} name={name} />
      ))}
      {notJoined(entries).map((account) => (
        <JoinButton key={account.name} {...entries} account={account} />
      ))}
      {entered.map((name) => (
        <DoneNotice key={name} entries={entries} name={name} />
      ))}
      {status === "waiting" && entered.length > 0 && <p class="notice">The games open here when the host starts.</p>}
      {able.length > 0 && (
        <Shelf title="Choose a game" games={games.map(listingOf)} friendly={!hasPurse(contest)} onChoose={chooseGame} />
      )}
    </>
  );
}

/** A contest for chips or wins, from joining to the result. */
export default function RacePage({ contest, refresh }: ContestProps): JSX.Element {
  const { id, status, startedAt, nextCursor, practice } = contest;
  const isFirstPage = !place.value.query.has("cursor");
  const isOver = status === "finished";
  const entries = followedContest(id);
  const entered = accounts.value.filter(({ name }) => entries?.own.get(name));
  const refreshAll = (): Promise<void> => Promise.all([entries?.refresh(), refresh()]).then(() => {});
  return (
    <div class="stack narrow race-page">
      <PageHeader contest={contest} hidesStatus={entered.length > 0} />
      {status === "waiting" && <p>{formatOf(contest).howToWin}</p>}
      {practice && <p class="muted">This contest is left out of the season.</p>}
      {isOver && isFirstPage && <Medals contest={contest} />}
      {!isOver && (
        <ForPlayers room={contest.room}>
          <Play contest={contest} />
        </ForPlayers>
      )}
      {(startedAt || !isOver) && (
        <section class="card stack tight">
          {startedAt && <h2>Standings</h2>}
          {startedAt && (isFirstPage || contest.standings.length > 0) && (
            <ContestStandings contest={contest} own={ownNameIn(contest)} />
          )}
          <Unranked contest={contest} />
        </section>
      )}
      <div class="row fill">
        {!isFirstPage && (
          <a class="button" href={`#/contest/${id}`}>
            Top
          </a>
        )}
        {nextCursor && (
          <a class="button" href={`#/contest/${id}${queryString({ cursor: nextCursor })}`}>
            Next
          </a>
        )}
        <RollsLink contest={contest} />
        {contest.room === roomId.value && (
          <a class="button quiet" href="#/contests">
            {showsBoards.value ? "Contests and the season" : "All contests"}
          </a>
        )}
      </div>
      {!isOver &&
        entered.map((account) => (
          <LeaveButton key={account.name} contest={contest} refresh={refreshAll} account={account} />
        ))}
    </div>
  );
}
