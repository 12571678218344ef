// A day's board lists the history rows of its ranked dailies. A row holds no name, and goes when its player does.

import { placed } from "../../shared/contests/places.ts";
import { isoTime } from "../../shared/core/times.ts";
import { dayAt } from "../../shared/daily/days.ts";
import { digest } from "../core/keys.ts";
import type { Handlers } from "../http/serve.ts";
import { type DailyEntry, dailyBoardOf, findActivePlayer } from "../players/store.ts";
import { entryOf } from "../store/item.ts";

export const dailyBoardRoutes = {
  async "GET /api/rooms/{id}/daily"({ room, query, has }, { store, now }) {
    const { day: today, endsAt } = dayAt(now(), room.rules.timeZone, room.daily);
    const { day = today, limit } = query;
    const listed = await store.query({ index: "boards", partition: dailyBoardOf(room.id, day) }, limit);
    const entries = listed.map(entryOf<DailyEntry>);
    const days = { day, today, nextAt: isoTime(endsAt) };

    // Any match's end makes the room's pages ask again, so an unchanged board is answered without reading its players.
    // Correcting a name changes the room's version.
    const headers = { etag: `"${digest(JSON.stringify([days, entries, room.version]))}"`, "cache-control": "no-cache" };
    if (has(headers.etag)) return { status: 304, headers };

    const players = await Promise.all(entries.map(({ playerId }) => findActivePlayer(store, playerId)));
    const scores = entries.flatMap(({ score }, index) => {
      const name = players[index]?.name;
      return name === undefined ? [] : { name, score, played: 1 };
    });
    const standings = placed(scores).map(({ place, name, score }) => ({ place, name, score }));
    return { headers, body: { ...days, standings } };
  },
} satisfies Partial<Handlers>;
