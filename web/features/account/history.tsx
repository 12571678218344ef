import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RowReply } from "../../../shared/api/replies/players.ts";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { pagesOf } from "../../../shared/core/paging.ts";
import { call } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import { listingOf } from "../../state/listings.ts";
import { betting, roomId } from "../../state/room.ts";
import { dateAndTime } from "../../ui/date-and-time.ts";
import { Name } from "../../ui/name.tsx";
import { useContestsOf } from "../contests/of-history.ts";
import { Outcome } from "./outcome.tsx";

type HistoryPage = Pick<ReplyOf<"GET /api/me/history">, "entries" | "nextCursor">;

export interface History extends HistoryPage {
  /** The ids of matches that the player has left, and that are still being played. */
  stillOn: string[];
}

/** The player's place in the list. It is kept in `history.state`, so that only Back and a reload restore it. */
interface Bookmark {
  matchId?: string;
  rowsShown?: number;
}

const LOSSES_CHECKED = 5;

const bookmark = (): Bookmark => history.state ?? {};

/**
 * Finds the recent losses whose match is still being played. Leaving counts as a loss at once, while the others play
 * on.
 */
async function stillOnAmong(rows: RowReply[]): Promise<string[]> {
  const losses = rows.filter(({ won, draw, game }) => !won && !draw && listingOf(game ?? "").maxSeats > 1);
  const reads = losses
    .slice(0, LOSSES_CHECKED)
    .map(({ matchId }) => readAsMember("GET /api/matches/{id}", { id: matchId ?? "" }));
  return (await Promise.allSettled(reads)).flatMap((read) =>
    read.status === "fulfilled" && read.value.status === "playing" ? read.value.id : [],
  );
}

const readPage = (token: string, cursor?: string): Promise<HistoryPage> =>
  call("GET /api/me/history", { token, query: { all: betting.value ? "true" : undefined, cursor } });

export async function withOlder(token: string, known: History): Promise<History> {
  const page = await readPage(token, known.nextCursor ?? undefined);
  return { ...known, ...page, entries: [...known.entries, ...page.entries] };
}

/** Reads the latest page, and as many more as were open when the player left for a replay. */
export async function loadHistory(token: string): Promise<History> {
  const known: History = { entries: [], nextCursor: null, stillOn: [] };
  for await (const { entries, nextCursor } of pagesOf((cursor) => readPage(token, cursor))) {
    if (!known.entries.length) known.stillOn = await stillOnAmong(entries);
    known.entries.push(...entries);
    known.nextCursor = nextCursor;
    if (known.entries.length >= (bookmark().rowsShown ?? 0)) break;
  }
  return known;
}

export function Matches({ entries, stillOn }: History): JSX.Element {
  const lastOpened = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    lastOpened.current?.focus({ preventScroll: true });
    lastOpened.current?.scrollIntoView({ block: "center" });
  }, []);
  const contestOf = useContestsOf(roomId.value, entries);
  if (!entries.length) return <p class="empty">No matches yet. The first will show here, with its replay.</p>;
  return (
    <ol class="seats">
      {entries.map((row) => {
        const { kind, matchId, game, daily, change, at } = row;
        if (kind !== "match") {
          return (
            <li key={kind + at}>
              <p class="grow">
                {kind === "gift" ? "Gift from the host" : "Top-up"}
                <small>{dateAndTime(at)}</small>
              </p>
              <b class="good">+{change}</b>
            </li>
          );
        }
        const contest = contestOf(row);
        const isOn = stillOn.includes(matchId ?? "");
        return (
          <li key={matchId}>
            <p class="grow">
              {daily && "Daily "}
              {listingOf(game ?? "").name}
              {contest && (
                <small>
                  <a href={`#/contest/${contest.id}`}>
                    <Name>{contest.title}</Name>
                  </a>
                  {betting.value && ", not for the room's chips"}
                </small>
              )}
              <small>{dateAndTime(at)}</small>
            </p>
            <Outcome row={row} showsChips={betting.value} />
            <a
              class="button quiet"
              href={`#/${isOn ? "match" : "replay"}/${matchId}`}
              ref={matchId === bookmark().matchId ? lastOpened : undefined}
              onClick={() => history.replaceState({ matchId, rowsShown: entries.length }, "")}
            >
              {isOn ? "Still on" : "Replay"}
            </a>
          </li>
        );
      })}
    </ol>
  );
}
