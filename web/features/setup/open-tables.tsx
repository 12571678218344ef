import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { counted, listed } from "../../../shared/engine/words.ts";
import { queryString } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import type { Place } from "../../client/router.ts";
import { useLive } from "../../client/use-live.ts";
import { clothOf, Poster } from "../../common/game-card.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { current } from "../../state/accounts.ts";
import { listingOf, offeredGames } from "../../state/listings.ts";
import { roomParam } from "../../state/room.ts";
import { Name, Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { choose, isBroke, setupLink } from "./plan.ts";
import { Terms } from "./terms.tsx";
import "./setup.css";

function Table({ match }: { match: MatchReply }): JSX.Element {
  const { id, seats, seatCount, seatsAwaited } = match;
  const game = listingOf(match.game);
  return (
    <a class="card box" href={`#/match/${id}`} style={clothOf(game)}>
      <Poster game={game} />
      <div>
        <h2>{game.name}</h2>
        <p class="muted">
          Opened by <Name>{seats[0]?.name}</Name>
        </p>
        <p class="grow">
          {counted(seatsAwaited, "seat")} of {seatCount} free
        </p>
        <Terms match={match} />
      </div>
    </a>
  );
}

function InPlay({ match }: { match: MatchReply }): JSX.Element {
  const game = listingOf(match.game);
  return (
    <a class="card box" href={`#/match/${match.id}`} style={clothOf(game)}>
      <Poster game={game} />
      <div>
        <h2>Watch {game.name}</h2>
        <p class="muted">
          <Sentence>{listed(match.seats.map(({ name }) => isolated(name)))}</Sentence>
        </p>
      </div>
    </a>
  );
}

export default function Tables({ query }: Place): JSX.Element {
  const cursors = { cursor: query.get("cursor") ?? undefined, playing: query.get("playing") ?? undefined };
  const room = roomParam.value;
  const read = (status: string, cursor?: string, stamp?: number): Promise<ReplyOf<"GET /api/matches">> =>
    readAsMember("GET /api/matches", { query: { room, status, cursor, order: "newest", stamp } });
  const page = useLive(
    {
      read: (stamp) => Promise.all([read("waiting", cursors.cursor, stamp), read("playing", cursors.playing, stamp)]),
      topics: [{ follow: "lobby", room }],
    },
    Object.values(cursors),
  );
  const inPlay = page.value?.[1];
  const openable = offeredGames.value.filter(({ maxSeats }) => maxSeats > 1);
  const friendly = !!current.value && isBroke(current.value);
  return (
    <div class="stack narrow">
      <Heading>Open tables</Heading>
      <Loaded from={page}>
        {([{ matches, nextCursor }]) => (
          <>
            {!matches.length && <p class="card empty">No table is waiting for players just now.</p>}
            {matches.map((match) => (
              <Table key={match.id} match={match} />
            ))}
            {nextCursor && (
              <a class="button" href={`#/tables${queryString({ cursor: nextCursor })}`}>
                More tables
              </a>
            )}
          </>
        )}
      </Loaded>
      {openable.length > 0 && <h2 class="ruled">Open your own table</h2>}
      <div class="table-openers">
        {openable.map((game) => (
          <a
            key={game.id}
            class="button"
            href={setupLink(game, true)}
            onClick={() => choose(game, { company: "link", friendly })}
          >
            {friendly && game.forChips && "Friendly "}
            {game.name}
          </a>
        ))}
      </div>
      {!!inPlay?.matches.length && <h2 class="ruled">Being played</h2>}
      {inPlay?.matches.map((match) => (
        <InPlay key={match.id} match={match} />
      ))}
      {inPlay?.nextCursor && (
        <a class="button" href={`#/tables${queryString({ playing: inPlay.nextCursor })}`}>
          More matches
        </a>
      )}
    </div>
  );
}
