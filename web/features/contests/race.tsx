import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { counted } from "../../../shared/engine/words.ts";
import { queryString } from "../../client/api.ts";
import { place, signInLink } from "../../client/router.ts";
import { Shelf } from "../../common/game-card.tsx";
import { Heading } from "../../common/heading.tsx";
import { accountAt, current } from "../../state/accounts.ts";
import { listingOf } from "../../state/listings.ts";
import { roomId } from "../../state/room.ts";
import { Name } from "../../ui/name.tsx";
import { isolated } from "../../ui/names.ts";
import { labLink } from "../dice-lab/subject.ts";
import { Elsewhere } from "../matches/elsewhere.tsx";
import { barrierFor, entriesIn, stepInto } from "../setup/purse.ts";
import { Barrier } from "./barrier.tsx";
import { JoinButtons } from "./join.tsx";
import { Stage, Unranked } from "./parts.tsx";
import { ContestStandings } from "./standings.tsx";
import { HOW_TO_WIN, termsOf } from "./terms.ts";

const MEDALS = 3;

function Medals({ contest: { standings, format } }: { contest: ContestReply }): JSX.Element | null {
  const medallists = standings.filter((each) => each.place <= MEDALS);
  if (!medallists.length) return null;
  const winners = medallists.filter((each) => each.place === 1).length;
  return (
    <section class="card stack tight won">
      <h2>{winners > 1 ? `${winners} share the win` : "We have a winner"}</h2>
      <ol class="stack tight contest-medals">
        {medallists.map((each, row) => (
          <li key={row}>
            <span data-rank={each.place}>{each.place}</span>
            <Name class="grow">{each.name}</Name>
            <span class="number">{counted(each.score, format === "chips" ? "chip" : "win")}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What those at this screen can do: sign in, join, or choose a game. */
function WayIn({ contest }: { contest: ContestReply }): JSX.Element | null {
  const { id, status, format, games } = contest;
  if (contest.room !== roomId.value) return <Elsewhere match={contest} what="contest" />;
  if (!current.value) {
    return (
      <a class="button primary" href={signInLink()}>
        Sign in to play
      </a>
    );
  }
  const entries = entriesIn(id);
  if (!entries) return null;
  const entered = [...entries.own].flatMap(([name, entry]) => (entry ? [name] : []));
  const mayPlay = status === "playing" && entered.some((name) => !barrierFor(entries, name));
  return (
    <>
      <JoinButtons entries={entries} />
      {entered.map((name) => (
        <Barrier key={name} entries={entries} name={name} />
      ))}
      {status === "waiting" && entered.length > 0 && <p class="notice">The games open here when the host starts.</p>}
      {mayPlay && (
        <Shelf
          title="Choose a game"
          games={games.map(listingOf)}
          friendly={format === "wins"}
          onChoose={() => stepInto(id)}
        />
      )}
    </>
  );
}

/** A contest for chips or wins, from joining to the result. */
export function Race({ contest }: { contest: ContestReply }): JSX.Element {
  const { id, title, status, format, startedAt, nextCursor, practice } = contest;
  const isTop = !place.value.query.has("cursor");
  const isOver = status === "finished";
  const hasStrip = [...(entriesIn(id)?.own.values() ?? [])].some(Boolean);
  return (
    <div class="stack narrow">
      <div class="row">
        <Heading tab={title}>{isolated(title)}</Heading>
        {!hasStrip && <Stage contest={contest} />}
      </div>
      <p class="muted">
        {termsOf(contest)}. {status === "waiting" && HOW_TO_WIN[format]}{" "}
        {practice && "It does not count in the season."}
      </p>
      {isOver ? isTop && <Medals contest={contest} /> : <WayIn contest={contest} />}
      {(startedAt || !isOver) && (
        <section class="card stack tight">
          <h2>{startedAt ? (isOver ? "The result" : "Standings") : "Who is in"}</h2>
          {startedAt && (isTop || contest.standings.length > 0) && (
            <ContestStandings contest={contest} own={accountAt(contest, current.value?.name)?.name} />
          )}
          <Unranked contest={contest} />
        </section>
      )}
      <div class="row fill">
        {!isTop && (
          <a class="button" href={`#/contest/${id}`}>
            Top
          </a>
        )}
        {nextCursor && (
          <a class="button" href={`#/contest/${id}${queryString({ cursor: nextCursor })}`}>
            Next
          </a>
        )}
        {startedAt && (
          <a class="button quiet" href={labLink({ room: contest.room, contest: id })}>
            Its dice in the lab
          </a>
        )}
        {contest.room === roomId.value && (
          <a class="button quiet" href="#/contests">
            Contests and the season
          </a>
        )}
      </div>
    </div>
  );
}
