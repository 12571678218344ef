// All that the hall holds on one player, as a file that can be handed to them or their family.

import type { JobProgress } from "../../../shared/api/replies/fields.ts";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { RowReply } from "../../../shared/api/replies/players.ts";
import { pagesOf } from "../../../shared/core/paging.ts";
import { call } from "../../client/api.ts";
import { saveFile } from "../../client/save-file.ts";
import { splitAtNames } from "../../ui/name-text.ts";
import { readSeason } from "../contests/live.ts";
import { type Hosted, PAGE_SIZE } from "../desk/hosting.ts";
import { fewAtOnce, readPaced } from "./match-reader.ts";

/** Everyone else at the table becomes "Player 2", in the story too, as when they are removed. */
function withoutOthersNames({ beats: _, ...match }: MatchReply, player: string): object {
  const people = match.seats.flatMap(({ name, holder }, seat) =>
    holder === "person" ? [[name, name === player ? name : `Player ${seat + 1}`] as const] : [],
  );
  const shownAs = new Map(people);
  const rename = (text: string): string =>
    splitAtNames(text, [...shownAs.keys()])
      .map((part, index) => (index % 2 ? (shownAs.get(part) ?? part) : part))
      .join("");
  const { seats, events, view, seatViews } = match;
  // An owner's game may put a name into any field of these.
  const told = JSON.stringify({ seats, events, view, seatViews }, (_field, value) =>
    typeof value === "string" ? rename(value) : value,
  );
  return { ...match, ...JSON.parse(told) };
}

async function historyOf({ room: { id }, token }: Hosted, player: string): Promise<RowReply[]> {
  const query = { player, all: "true", limit: PAGE_SIZE };
  const pages = pagesOf((cursor) => call("GET /api/rooms/{id}/history", { id, token, query: { ...query, cursor } }));
  const rows: RowReply[] = [];
  for await (const { entries } of pages) rows.push(...entries);
  return rows;
}

/** The contests that the player entered, and their places in the seasons of those. A private one is in no season. */
async function entriesOf({ room, token }: Hosted, player: string): Promise<{ contests: object[]; seasons: object[] }> {
  const pages = pagesOf((cursor) =>
    call("GET /api/rooms/{id}/contests", { id: room.id, token, query: { limit: PAGE_SIZE, cursor } }),
  );
  const [contests, seasons]: [object[], object[]] = [[], []];
  const numbers = new Set<number>();
  for await (const page of pages) {
    for (const { id, title, format, status, games, season, startedAt, private: isPrivate } of page.contests) {
      const { own, exit } = await call("GET /api/contests/{id}", { id, token, query: { player, limit: 1 } });
      if (!own && !exit) continue;
      contests.push({ id, title, format, status, games, season, startedAt, ...own, exit });
      if (startedAt && !isPrivate) numbers.add(season);
    }
  }
  for (const number of numbers) {
    const { standings } = await readSeason(room.id, { number }, token);
    const own = standings.find(({ name }) => name === player);
    if (own) seasons.push({ number, ...own });
  }
  return { contests, seasons };
}

/** `isWanted` turns false when the host leaves the screen, which ends the work. */
export async function downloadPlayer(
  hosted: Hosted,
  player: string,
  onProgress: (progress: JobProgress) => void,
  isWanted: () => boolean,
): Promise<void> {
  const { room, token } = hosted;
  const record = await call("GET /api/rooms/{id}/record", { id: room.id, token, query: { player } });
  const [history, entries] = await Promise.all([historyOf(hosted, player), entriesOf(hosted, record.name)]);
  const ids = [...new Set([record, ...history].flatMap(({ matchId }) => matchId ?? []))];
  const matches = new Map<string, object>();
  await fewAtOnce(ids, async (id) => {
    if (!isWanted()) return;
    const match = await readPaced(id, token);
    matches.set(id, match ? withoutOthersNames(match, record.name) : { id, missing: true });
    onProgress({ done: matches.size, total: ids.length });
  });
  if (!isWanted()) return;
  const file = {
    madeAt: new Date().toISOString(),
    room: room.title,
    record,
    history,
    ...entries,
    matches: ids.map((id) => matches.get(id)),
  };
  // The browser lists its downloads, so the file's name holds no player's.
  saveFile(`${room.title} player.json`, new Blob([JSON.stringify(file, null, 2)], { type: "application/json" }));
}
