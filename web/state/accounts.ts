import { batch, computed, signal } from "@preact/signals";
import type { ReplyOf } from "../../shared/api/routes/index.ts";
import { placedIn, roomOf } from "../../shared/rooms/terms.ts";
import { call, isRefusal } from "../client/api.ts";
import { keepEach } from "../client/keep-each.ts";
import { Live, newerOf } from "../client/live.ts";
import { SLOW_POLL_MS } from "../client/polling.ts";
import { type Account, addAccount, endLesson, idInKey, keyring, lesson } from "./keyring.ts";
import { enterRoom, roomId, storedByRoom } from "./room.ts";

const MOST_PENDING = 20;
/** A socket may follow 16 things, and matches and lists need some. Further players are only polled. */
const MOST_FOLLOWED = 8;

export type Profile = ReplyOf<"GET /api/me">;

export const chosenName = storedByRoom("player", "");
// The secret sent with each registration that has had no reply. Sending it again recovers the account, so that neither
// a lost reply nor a reload leaves the name taken with no key.
const pendingSecrets = storedByRoom<[letters: string, secret: string][]>("secrets", []);

/** Each player's profile, by their key. Missing until it has loaded. */
const profiles = signal<Record<string, Profile>>({});

/** The players of the present room whose keys are in this browser. */
export const accounts = computed(() => keyring.value.filter((each) => roomOf(each) === roomId.value));
export const accountOf = (name?: string): Account | undefined => accounts.value.find((each) => each.name === name);
/** The account for a name in a match, if this browser holds it. The same name in another room is another player. */
export const accountAt = (match: { room?: string }, name?: string): Account | undefined =>
  roomOf(match) === roomId.value ? accountOf(name) : undefined;
export const current = computed(() => accountOf(chosenName.value) ?? accounts.value[0]);
export const profileOf = (account?: Account): Profile | null => profiles.value[account?.token ?? ""] ?? null;

const heldBack = new Map<string, Profile>();
let heldNames: readonly string[] = [];

/** Stores a profile unless a newer version is known, since HTTP replies and pushed messages arrive in any order. */
function setProfile(token: string, profile: Profile): void {
  const shown = profiles.peek()[token];
  if (shown) {
    if (profile.version <= (heldBack.get(token) ?? shown).version) return;
    if (isResultHeld(profile.name) && profile.gamesPlayed > shown.gamesPlayed && !profile.matchId) {
      heldBack.set(token, profile);
      return;
    }
  }
  heldBack.delete(token);
  profiles.value = { ...profiles.peek(), [token]: profile };
}

/**
 * Delays showing these players' new chips, which would give away a match's result before the board has shown it.
 * Returns a function that ends the delay.
 */
export function holdResults(names: readonly string[]): () => void {
  heldNames = names;
  return () => {
    heldNames = [];
    const held = [...heldBack];
    heldBack.clear();
    for (const [token, profile] of held) setProfile(token, profile);
  };
}

export const isResultHeld = (name: string): boolean => heldNames.includes(name);

/** Reads the players' profiles again. It never rejects: a profile that fails to load stays as it was. */
export async function refreshProfiles(which: readonly Account[] = accounts.peek()): Promise<void> {
  const read = async ({ token }: Account): Promise<void> => setProfile(token, await call("GET /api/me", { token }));
  await Promise.allSettled(which.map(read));
}

function keepProfile(token: string, onNewName: () => void): () => void {
  const isFollowed = accounts.peek().findIndex((each) => each.token === token) < MOST_FOLLOWED;
  const live = new Live<Profile>({
    read: () => call("GET /api/me", { token }),
    topics: isFollowed ? [{ follow: "me", key: token }] : [],
    valueIn: (message) => ("me" in message && message.me.id === idInKey(token) ? message.me : undefined),
    merge: newerOf,
    // Slow even without a socket: whatever cannot wait, such as a match's end, reads the profiles itself.
    pollMs: () => SLOW_POLL_MS,
  });
  live.state.subscribe(({ value }) => {
    if (!value) return;
    setProfile(token, value);
    if (accounts.peek().some((each) => each.token === token && each.name !== value.name)) onNewName();
  });
  return live.hold();
}

/** Keeps every player of this room who has a key in this browser up to date. */
export function followProfiles(onNewName: () => void): void {
  keepEach(
    () => accounts.value.map(({ token }) => token),
    (token) => keepProfile(token, onNewName),
  );
}

/** Stores a new sign-in and makes it the current player. If it is for another room, any sign-ins by card are ended. */
export function completeSignIn(key: Omit<Account, "name">, profile: Profile): void {
  const account = { name: profile.name, ...key, ...placedIn(profile.room) };
  batch(() => {
    setProfile(account.token, profile);
    if (lesson.value.room !== profile.room) endLesson();
    addAccount(account);
    enterRoom(profile.room);
    chosenName.value = account.name;
  });
}

/** Random text for a secret or a `requestId`. `crypto.randomUUID` is missing over plain HTTP. */
export const newSecret = (): string =>
  crypto.getRandomValues(new Uint32Array(8)).reduce((all, each) => all + each.toString(36).padStart(7, "0"), "");

/** A name without case, accents, spaces or punctuation, so that it matches when it is typed a little differently. */
const lettersOf = (name: string): string => name.normalize("NFKD").toLowerCase().replace(/\P{L}/gu, "");

export async function register(name: string, joinCode?: string, room = roomId.value): Promise<void> {
  const letters = lettersOf(name);
  const earlier = new Map(pendingSecrets.value).get(letters);
  const secret = earlier ?? newSecret();
  const others = (): [string, string][] => pendingSecrets.value.filter(([each]) => each !== letters);
  pendingSecrets.value = [...others().slice(-MOST_PENDING), [letters, secret]];
  const body = { name, joinCode, secret, ...placedIn(room) };
  const { player, token } = await call("POST /api/players", { body }).catch((error) => {
    // The server made no account, so the name and its secret need not stay on the device.
    if (isRefusal(error) && !earlier) pendingSecrets.value = others();
    throw error;
  });
  pendingSecrets.value = others();
  completeSignIn(
    { token },
    { ...player, id: idInKey(token), version: 0, room, nextTopUpAt: null, matchId: null, records: {} },
  );
}
