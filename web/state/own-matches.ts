import { computed, effect, signal } from "@preact/signals";
import { codeOf } from "../client/api.ts";
import { keepEach } from "../client/keep-each.ts";
import { Live } from "../client/live.ts";
import { accountOf, accounts, profileOf, refreshProfiles } from "./accounts.ts";
import { feedOf, feeds, feedWith, ownerOf, readMatch } from "./match-feed.ts";
import { isOpen } from "./match-memory.ts";
import { storedByRoom } from "./room.ts";

/** The wait before the first read. By then the match screen has usually loaded the match, which saves the read. */
const READ_AFTER_MS = 1000;

interface OwnMatch {
  name: string;
  id: string;
  /** The page has shown them how it ended. */
  seen?: boolean;
}

/** Each player's latest match. It is kept until the page has shown them how it ended, and no rematch can follow. */
const tracked = storedByRoom<OwnMatch[]>("sittings", []);

export const ownMatches = computed(() => tracked.value.filter(({ name }) => accountOf(name)));

export function trackOwnMatch(name: string, id: string): void {
  const others = tracked.peek().filter((each) => each.name !== name);
  if (!tracked.peek().some((each) => each.name === name && each.id === id)) tracked.value = [...others, { name, id }];
}

/** `change` gives a match's new entry, or undefined to forget it. */
export function changeOwnMatches(change: (match: OwnMatch) => OwnMatch | undefined): void {
  if (tracked.peek().some((each) => change(each) !== each))
    tracked.value = tracked.peek().flatMap((each) => change(each) ?? []);
}

export function forgetOwnMatches(shouldForget: (match: OwnMatch) => boolean): void {
  changeOwnMatches((each) => (shouldForget(each) ? undefined : each));
}

/** The name of this browser's player whose turn it is, whichever screen is shown. */
export const playerOnTurn = computed(() =>
  feeds.value.map(({ match: { value } }) => ownerOf(value, value.turn)?.name).find(Boolean),
);

/** The id of a match that has just ended, while its players' new chips are being read. */
export const matchBeingSettled = signal("");

async function readProfilesAfter(id: string): Promise<void> {
  matchBeingSettled.value = id;
  await refreshProfiles();
  matchBeingSettled.value = "";
}

/** Loads a match and keeps it up to date, until the function that it returns is called. */
function followMatch(id: string): () => void {
  const loading = new Live({ read: async () => feedOf(await readMatch(id)), once: true });
  // Someone whom a contest has seated has no time to lose.
  const isInRound = accounts.peek().some((each) => profileOf(each)?.partyId);
  const holds: (() => void)[] = [];
  const timer = setTimeout(() => feedWith(id) || holds.push(loading.hold()), isInRound ? 0 : READ_AFTER_MS);
  const found = computed(() => feedWith(id) ?? loading.state.value.value);
  const hasEnded = computed(() => !!found.value && !isOpen(found.value.match.value));
  const subscriptions = [
    found.subscribe((feed) => feed && holds.push(feed.hold())),
    hasEnded.subscribe((ended) => ended && readProfilesAfter(id)),
    loading.state.subscribe(
      ({ error }) => codeOf(error) === "match_not_found" && forgetOwnMatches((each) => each.id === id),
    ),
  ];
  return () => {
    clearTimeout(timer);
    // The subscriptions end first, or releasing the feed would look like a change of feed.
    for (const stop of [...subscriptions, ...holds]) stop();
  };
}

/** Keeps the matches of this browser's players up to date on every screen. */
export function followOwnMatches(): void {
  effect(() => {
    for (const account of accounts.value) {
      const matchId = profileOf(account)?.matchId;
      if (matchId) trackOwnMatch(account.name, matchId);
    }
  });
  keepEach(() => ownMatches.value.map(({ id }) => id), followMatch);
}
