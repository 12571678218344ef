import { computed, effect } from "@preact/signals";
import type { ApiError } from "../client/api.ts";
import { keepEach } from "../client/keep-each.ts";
import { readAsMember } from "../client/reading.ts";
import { doze } from "../client/wake.ts";
import { accountOf, accounts, confirmProfiles, profileOf } from "./accounts.ts";
import { feedOf, feeds, feedWith, type MatchFeed, ownerOf } from "./match-feed.ts";
import { isOpen } from "./match-memory.ts";
import { storedByRoom } from "./room.ts";

/** A screen that has just opened a match, or is loading it, then has it already. */
const READ_AFTER_MS = 1000;
const RETRY_MS = 10_000;

interface Sitting {
  name: string;
  id: string;
}

/** Each player's latest match, until they have been told how it ended. */
const untold = storedByRoom<Sitting[]>("sittings", []);

export const sittings = computed(() => untold.value.filter(({ name }) => accountOf(name)));

export function noteSitting(name: string, id: string): void {
  const others = untold.peek().filter((each) => each.name !== name);
  if (!untold.peek().some((each) => each.name === name && each.id === id)) untold.value = [...others, { name, id }];
}

export function forgetSittings(isTold: (sitting: Sitting) => boolean): void {
  if (untold.peek().some(isTold)) untold.value = untold.peek().filter((each) => !isTold(each));
}

/** The player of this browser whose turn it is, on whatever screen. */
export const playerOnTurn = computed(() =>
  feeds.value.map(({ match: { value } }) => ownerOf(value, value.turn)?.name).find(Boolean),
);

/** Returns the way to stop. */
function watch(id: string): () => void {
  let stopped = false;
  let stops: (() => void)[] = [];
  async function start(): Promise<void> {
    let feed: MatchFeed | undefined = feedWith(id);
    for (let pause = READ_AFTER_MS; !feed; pause = RETRY_MS) {
      await doze(pause);
      if (stopped) return;
      try {
        feed = feedWith(id) ?? feedOf(await readAsMember("GET /api/matches/{id}", { id, query: { after: 0 } }));
      } catch (error) {
        if ((error as ApiError).problem.status === 404) return forgetSittings((each) => each.id === id);
      }
    }
    if (stopped) return;
    const { match } = feed;
    stops = [feed.hold(), computed(() => isOpen(match.value)).subscribe((open) => open || confirmProfiles())];
  }
  start();
  return () => {
    stopped = true;
    for (const stop of stops) stop();
  };
}

/** Keeps the matches of this browser's players up to date on every screen. */
export function followOwnMatches(): void {
  effect(() => {
    for (const profile of accounts.value.map(profileOf))
      if (profile?.matchId) noteSitting(profile.name, profile.matchId);
  });
  keepEach(() => sittings.value.map(({ id }) => id), watch);
}
