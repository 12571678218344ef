// A season's totals are one item. It changes in the same write as a contest that starts, ends or becomes a practice.
// No backup holds it: a season that has none is counted from its contests when it is first read.

import { deflateRawSync } from "node:zlib";
import type { Contest } from "../../shared/contests/contest.ts";
import type { SeasonTotal } from "../../shared/contests/places.ts";
import { tagOf, withPoints } from "../../shared/contests/places.ts";
import { ascending } from "../../shared/core/stored-fields.ts";
import type { Player } from "../../shared/players/player.ts";
import type { ContestFormat, Services } from "../core/services.ts";
import { idsInContents } from "../rooms/contents.ts";
import { requireRoom, roomUnchanged } from "../rooms/store.ts";
import type { ItemKey } from "../store/item.ts";
import { dataOf, FORMAT } from "../store/item.ts";
import { retryConflicts } from "../store/retry.ts";
import type { Store, Write } from "../store/store.ts";
import { readData } from "../store/store.ts";
import { contestsIn } from "./store.ts";

/** The most players whose totals fit in one item. */
export const MOST_RANKED = 10_000;

export interface Season {
  room: string;
  number: number;
  version: number;
  /** A contest has started in it. */
  isUsed: boolean;
  /** The contests whose points may still come: those that are running, and those that were stored before this item. */
  uncounted: string[];
  totals: SeasonTotal[];
}

export const seasonsPartition = (roomId: string): string => `seasons#${roomId}`;

const seasonKey = (roomId: string, number: number): ItemKey => ({
  pk: seasonsPartition(roomId),
  sk: `season#${ascending(number)}`,
});

export function seasonWrite(before: Season, change: Partial<Season>): Write {
  const after = { ...before, ...change, version: before.version + 1 };
  const data = deflateRawSync(JSON.stringify(after));
  const item = { ...seasonKey(after.room, after.number), format: FORMAT, version: after.version, data };
  return { item, seen: before.version || null };
}

/** Makes the season's item if it has none, with every contest that may belong to it still to count. */
export async function readSeason(store: Store, roomId: string, number: number): Promise<Season> {
  const stored = await readData<Season>(store, seasonKey(roomId, number));
  if (stored) return stored;
  // The index has the contests that format 2 stored, and the list of contents has any that the index lacks as yet.
  const uncounted = new Set(await idsInContents(store, roomId, "contest"));
  for (const { id, status, season, startedAt } of await contestsIn(store, roomId)) {
    const isElsewhere = startedAt === null ? status === "finished" : season !== number;
    if (isElsewhere) uncounted.delete(id);
    else uncounted.add(id);
  }
  const blank = { room: roomId, number, version: 0, isUsed: false, uncounted: [...uncounted], totals: [] };
  await store.write([seasonWrite(blank, {})], roomUnchanged(await requireRoom(store, roomId)));
  return { ...blank, version: 1 };
}

export const earnsPoints = ({ status, practice }: Contest): boolean => status === "finished" && !practice;

/**
 * The write that brings a season in line with one of its contests that has started. `season` must have been read before
 * this call, so that the write fails if a player is removed after their place has been read.
 */
export async function countInSeason(
  services: Services,
  format: ContestFormat,
  season: Season,
  { before, after }: { before: Contest; after: Contest },
): Promise<Write> {
  const wasCounted = earnsPoints(before) && !season.uncounted.includes(after.id);
  const times = Number(earnsPoints(after)) - Number(wasCounted);
  const places = times ? await format.finalPlaces(services, after) : [];
  const others = season.uncounted.filter((id) => id !== after.id);
  return seasonWrite(season, {
    isUsed: true,
    uncounted: after.status === "finished" ? others : [...others, after.id],
    totals: withPoints(season.totals, places, times, after.realDice).slice(0, MOST_RANKED),
  });
}

/** Every season is written, even one without the player, so that a count which has already read their place fails. */
function changeSeasons(store: Store, roomId: string, change: (total: SeasonTotal) => SeasonTotal[]): Promise<void> {
  return retryConflicts(store, async () => {
    for (const season of (await store.query({ partition: seasonsPartition(roomId) })).map(dataOf<Season>))
      await store.write([seasonWrite(season, { totals: season.totals.flatMap(change) })]);
  });
}

export function forgetInSeasons(store: Store, roomId: string, playerId: string): Promise<void> {
  return changeSeasons(store, roomId, (total) => (total.tag === tagOf(playerId) ? [] : [total]));
}

export function renameInSeasons(store: Store, roomId: string, { id, name }: Player): Promise<void> {
  return changeSeasons(store, roomId, (total) => [total.tag === tagOf(id) ? { ...total, name } : total]);
}
