import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { call, queryString } from "../../client/api.ts";
import { useLiveLoad } from "../../client/live-load.ts";
import { useLoad } from "../../client/load.ts";
import { readAsMember } from "../../client/reading.ts";
import { go, type Place } from "../../client/router.ts";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { accountOf, current } from "../../state/accounts.ts";
import { boardName, listingOf } from "../../state/listings.ts";
import { roomParam } from "../../state/room.ts";
import { Select } from "../../ui/choice.tsx";
import { useKeptFocus } from "../../ui/focus.ts";
import { Standings } from "../../ui/standings.tsx";

export default function Leaderboard({ query }: Place): JSX.Element {
  const { cursor, find } = Object.fromEntries(query);
  // The history keeps an address, so that holds no name.
  const around = find === "me" ? current.value?.name : undefined;
  const board = query.get("board")?.trim().toLowerCase() || "chips";
  const link = (from: object = {}): string => `#/leaderboard${queryString({ board, ...from })}`;
  const room = roomParam.value;
  const catalogue = useLoad(() => call("GET /api/games"), []);
  const page = useLiveLoad(
    { follow: "board", room },
    (stamp) =>
      readAsMember("GET /api/leaderboard", { query: { room, board, cursor, around, stamp } }).then((reply) => ({
        ...reply,
        query,
      })),
    [query, around],
  );
  const boards = new Set([
    "chips",
    ...(catalogue.value?.games.flatMap((game) => (listingOf(game.id).offered ? game.boards : [])) ?? []),
    board,
  ]);
  const area = useKeptFocus<HTMLDivElement>();
  const shown = page.value?.board === board ? page.value : undefined;
  const next = shown?.nextCursor;
  const previous = shown?.previousCursor;

  // Only on coming to a page: news must not move the reader.
  useEffect(() => {
    const row = shown?.entries.findIndex(({ name }) => name === around) ?? -1;
    if (row >= 0) area.current?.querySelectorAll("tbody tr")[row]?.scrollIntoView({ block: "center" });
    else scrollTo(0, 0);
  }, [page.value?.query]);

  return (
    <div class="stack narrow" ref={area}>
      <Heading>Leaderboard</Heading>
      <div class="row entry">
        <Select
          label="Board"
          options={[...boards].map((id) => [id, boardName(id)] as const)}
          value={board}
          onChange={(chosen) => go(link({ board: chosen }))}
        />
        {current.value && (
          <a class="button" href={link({ find: "me" })}>
            Find me
          </a>
        )}
      </div>
      <div class="card" tabIndex={-1} data-focus>
        <Loaded from={{ ...page, value: shown }}>
          {({ entries }) => <Standings entries={entries} accountOf={accountOf} />}
        </Loaded>
      </div>
      <div class="row fill">
        {(cursor || around) && (
          <a class="button" href={link()}>
            Top
          </a>
        )}
        {previous && (
          <a class="button" href={link({ cursor: previous })}>
            Previous
          </a>
        )}
        {next && (
          <a class="button" href={link({ cursor: next })}>
            Next
          </a>
        )}
      </div>
    </div>
  );
}
