import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { firstBoardOf } from "../../../shared/rooms/terms.ts";
import { call, queryString } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import { go, type Place } from "../../client/router.ts";
import { useLive, useLoad } from "../../client/use-live.ts";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { accountOf, current } from "../../state/accounts.ts";
import { boardName } from "../../state/board-names.ts";
import { showsBoards } from "../../state/host-keys.ts";
import { listingOf } from "../../state/listings.ts";
import { betting, roomParam } from "../../state/room.ts";
import { Select } from "../../ui/choice.tsx";
import { useKeptFocus } from "../../ui/focus.ts";
import { Standings } from "../../ui/standings.tsx";

function Boards({ query }: Place): JSX.Element {
  const { cursor, find } = Object.fromEntries(query);
  // The address says `find=me` and not the player's name, because the browser's history keeps addresses.
  const around = find === "me" ? current.value?.name : undefined;
  const first = firstBoardOf({ betting: betting.value });
  const asked = query.get("board")?.trim().toLowerCase();
  const board = asked && asked !== "chips" ? asked : first;
  const link = (from: object = {}): string => `#/leaderboard${queryString({ board, ...from })}`;
  const linkButton = (label: string, from?: object): JSX.Element => (
    // A link to the present address does nothing by itself.
    <a class="button" href={link(from)} onClick={() => location.hash === link(from) && scrollToPlace()}>
      {label}
    </a>
  );
  const room = roomParam.value;
  const catalogue = useLoad(() => call("GET /api/games"), []);
  const page = useLive(
    {
      read: async (stamp) => {
        const reply = await readAsMember("GET /api/leaderboard", { query: { room, board, cursor, around, stamp } });
        return { ...reply, query };
      },
      topics: [{ follow: "board", room }],
    },
    [query, around, board],
  );
  const boards = new Set([
    first,
    ...(catalogue.value?.games.flatMap((game) => (listingOf(game.id).offered ? game.boards : [])) ?? []),
    board,
  ]);
  const area = useKeptFocus<HTMLDivElement>();
  const shown = page.value?.board === board ? page.value : undefined;

  function scrollToPlace(): void {
    const row = shown?.entries.findIndex(({ name }) => name === around) ?? -1;
    if (row >= 0) area.current?.querySelectorAll("tbody tr")[row]?.scrollIntoView({ block: "center" });
    else scrollTo(0, 0);
  }
  // Scrolls only when the address changes, so that a live update does not move the page under the reader.
  useEffect(scrollToPlace, [page.value?.query]);

  return (
    <div class="stack narrow" ref={area}>
      <Heading>Leaderboard</Heading>
      <div class="row entry">
        <Select
          label="Ranked by"
          options={[...boards].map((id) => [id, boardName(id)] as const)}
          value={board}
          onChange={(chosen) => go(link({ board: chosen }))}
        />
        {current.value && linkButton("Find me", { find: "me" })}
      </div>
      <div class="card" tabIndex={-1} data-focus>
        <Loaded from={{ ...page, value: shown }}>
          {({ entries }) => <Standings entries={entries} accountOf={accountOf} />}
        </Loaded>
      </div>
      <div class="row fill">
        {(cursor || around) && linkButton("Top")}
        {shown?.previousCursor && linkButton("Previous", { cursor: shown.previousCursor })}
        {shown?.nextCursor && linkButton("Next", { cursor: shown.nextCursor })}
      </div>
    </div>
  );
}

export default function Leaderboard(here: Place): JSX.Element {
  if (showsBoards.value) return <Boards {...here} />;
  return (
    <div class="card stack narrow">
      <Heading>Leaderboard</Heading>
      <p>The host has hidden this room's leaderboards. Players see only their own record.</p>
      <a class="button" href="#/me">
        See your record
      </a>
    </div>
  );
}
