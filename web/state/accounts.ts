import { batch, computed, signal } from "@preact/signals";
import type { ReplyOf } from "../../shared/api/routes/index.ts";
import { placedIn, roomOf } from "../../shared/rooms/terms.ts";
import { type ApiError, call } from "../client/api.ts";
import { keepEach } from "../client/keep-each.ts";
import { type Following, follow } from "../client/socket.ts";
import { onWake } from "../client/wake.ts";
import { type Account, addAccount, endLesson, isSame, keyring, lesson } from "./keyring.ts";
import { enterRoom, roomId, storedByRoom } from "./room.ts";

const MOST_PENDING = 20;
/** A socket may follow 16 things, and matches and lists need some. Further players are polled. */
const MOST_FOLLOWED = 8;
const POLL_MS = 15_000;

export type Profile = ReplyOf<"GET /api/me">;

export const chosenName = storedByRoom("player", "");
// Each is kept until its name is registered, so that neither a lost reply nor a refresh loses the name.
const pendingSecrets = storedByRoom<[letters: string, secret: string][]>("secrets", []);

/** By key. Missing until loaded. */
const profiles = signal<Record<string, Profile>>({});

/** This room's players. */
export const accounts = computed(() => keyring.value.filter((each) => roomOf(each) === roomId.value));
export const accountOf = (name?: string): Account | undefined => accounts.value.find((each) => each.name === name);
/** A seat's player, if they are at this screen. A namesake in another room is someone else. */
export const accountAt = (match: { room?: string }, name?: string): Account | undefined =>
  roomOf(match) === roomId.value ? accountOf(name) : undefined;
export const current = computed(() => accountOf(chosenName.value) ?? accounts.value[0]);
export const profileOf = (account?: Account): Profile | null => profiles.value[account?.token ?? ""] ?? null;

const followings = new Map<string, Following>();
const heldBack = new Map<string, Profile>();
let heldNames: readonly string[] = [];

/** Replies and messages come in any order, so only a newer one counts. */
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

/** Keeps these players' new chips from giving an ending away, until the function that it returns is called. */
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

/** Never fails: without a connection, the figures stay as they were. */
export async function refreshProfiles(which: readonly Account[] = accounts.peek()): Promise<void> {
  const read = async ({ token }: Account): Promise<void> => setProfile(token, await call("GET /api/me", { token }));
  await Promise.allSettled(which.map(read));
}

const unfollowed = (): Account[] => accounts.peek().filter(({ token }) => !followings.get(token)?.live.peek());

/** Makes sure of everyone's figures, over the socket where there is one. */
export function confirmProfiles(): void {
  for (const { live, renew } of followings.values()) if (live.peek()) renew();
  refreshProfiles(unfollowed());
}

function followProfile(token: string): () => void {
  const following = follow({
    what: () => ({ follow: "me", key: token }),
    hear(message) {
      // The hall does not say whose key it has refused.
      if ("problem" in message && message.about?.follow === "me" && message.problem.status === 401)
        refreshProfiles(accounts.peek().filter((each) => each.token === token));
      const own = "me" in message && keyring.peek().some((each) => each.token === token && isSame(each, message.me));
      if (own) setProfile(token, message.me);
      return own;
    },
  });
  followings.set(token, following);
  return () => {
    followings.delete(token);
    following.stop();
  };
}

/** Keeps every player of this browser up to date: by push, on waking, and else by polling. */
export function followProfiles(): void {
  keepEach(() => accounts.value.slice(-MOST_FOLLOWED).map(({ token }) => token), followProfile);
  onWake(refreshProfiles);
  setInterval(() => document.hidden || refreshProfiles(unfollowed()), POLL_MS);
  roomId.subscribe(() => refreshProfiles());
}

/** Whoever has just come is the one playing. If they are of another room, the last class's lesson is over. */
export function keep(key: Omit<Account, "name">, profile: Profile): void {
  const account = { name: profile.name, ...key, ...placedIn(profile.room) };
  batch(() => {
    setProfile(account.token, profile);
    if (lesson.value.room !== profile.room) endLesson();
    addAccount(account);
    enterRoom(profile.room);
    chosenName.value = account.name;
  });
}

export const newSecret = (): string =>
  crypto.getRandomValues(new Uint32Array(8)).reduce((all, each) => all + each.toString(36).padStart(7, "0"), "");

/** A name may be typed a little differently the second time. */
export const lettersOf = (name: string): string => name.normalize("NFKD").toLowerCase().replace(/\P{L}/gu, "");

export async function register(name: string, joinCode?: string, room = roomId.value): Promise<void> {
  const letters = lettersOf(name);
  const earlier = new Map(pendingSecrets.value).get(letters);
  const secret = earlier ?? newSecret();
  const others = (): [string, string][] => pendingSecrets.value.filter(([each]) => each !== letters);
  pendingSecrets.value = [...others().slice(-MOST_PENDING), [letters, secret]];
  const body = { name, joinCode, secret, ...placedIn(room) };
  const { player, token } = await call("POST /api/players", { body }).catch((error: ApiError) => {
    // Nothing was made, so the name need not stay on the device.
    if (error.refused && !earlier) pendingSecrets.value = others();
    throw error;
  });
  pendingSecrets.value = others();
  keep({ token }, { ...player, version: 0, room, nextTopUpAt: null, matchId: null, records: {} });
}
