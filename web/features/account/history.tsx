import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RowReply } from "../../../shared/api/replies/players.ts";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { call } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import { listingOf } from "../../state/listings.ts";

export interface History extends ReplyOf<"GET /api/me/history"> {
  /** The ids of matches that go on without the player. */
  stillOn: string[];
}

/** Kept in the browser's history entry, so that only Back and a reload return to it. */
interface Bookmark {
  matchId?: string;
  rowsShown?: number;
}

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const LOSSES_CHECKED = 5;

const bookmark = (): Bookmark => history.state ?? {};

/** Leaving is settled at once, so a late loss at a table of several may be of a match that has not ended. */
async function stillOnAmong(rows: RowReply[]): Promise<string[]> {
  const losses = rows.filter(({ won, draw, game }) => !won && !draw && listingOf(game ?? "").maxSeats > 1);
  const reads = losses
    .slice(0, LOSSES_CHECKED)
    .map(({ matchId }) => readAsMember("GET /api/matches/{id}", { id: matchId ?? "" }));
  return (await Promise.allSettled(reads)).flatMap((read) =>
    read.status === "fulfilled" && read.value.status === "playing" ? read.value.id : [],
  );
}

export async function withOlder(token: string, known: History): Promise<History> {
  const page = await call("GET /api/me/history", { token, query: { all: "true", cursor: known.nextCursor ?? "" } });
  return { ...known, ...page, entries: [...known.entries, ...page.entries] };
}

/** The latest page, and as many more as were open when the player left for a replay. */
export async function loadHistory(token: string): Promise<History> {
  const { rowsShown = 0 } = bookmark();
  const page = await call("GET /api/me/history", { token, query: { all: "true" } });
  let known = { ...page, stillOn: await stillOnAmong(page.entries) };
  while (known.nextCursor && known.entries.length < rowsShown) known = await withOlder(token, known);
  return known;
}

export function Matches({ entries, stillOn }: History): JSX.Element {
  const lastOpened = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    lastOpened.current?.focus({ preventScroll: true });
    lastOpened.current?.scrollIntoView({ block: "center" });
  }, []);
  if (!entries.length) return <p class="empty">No matches yet. The first will show here, with its replay.</p>;
  return (
    <ol class="seats">
      {entries.map(({ kind, matchId, game, contest, won, draw, change, at }) => {
        if (kind !== "match") {
          return (
            <li key={kind + at}>
              <p class="grow">
                {kind === "gift" ? "Gift from the host" : "Top-up"}
                <small>{WHEN.format(new Date(at))}</small>
              </p>
              <b class="good">+{change}</b>
            </li>
          );
        }
        const isOn = stillOn.includes(matchId ?? "");
        return (
          <li key={matchId}>
            <p class="grow">
              {listingOf(game ?? "").name}
              {contest && (
                <small>
                  <a href={`#/contest/${contest}`}>In a contest</a>, not for the room's chips
                </small>
              )}
              <small>{WHEN.format(new Date(at))}</small>
            </p>
            {draw ? (
              <b>Drawn</b>
            ) : (
              <b class={won ? "good" : "bad"}>
                {won ? "Won" : "Lost"} {change ? Math.abs(change) : ""}
              </b>
            )}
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
