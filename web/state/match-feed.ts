import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { PushedMessage } from "../../shared/api/push.ts";
import type { MatchReply } from "../../shared/api/replies/matches.ts";
import type { MatchEvent, ShownBeat } from "../../shared/engine/story.ts";
import { serverNow } from "../client/clock.ts";
import { Live } from "../client/live.ts";
import { readAsMember } from "../client/reading.ts";
import { accountAt } from "./accounts.ts";
import type { Account } from "./keyring.ts";
import { isOpen, remember, satHere } from "./match-memory.ts";
import { mayChange, pollWhileWaiting } from "./match-pace.ts";

/** Reads a match with all its events. */
export const readMatch = (id: string): Promise<MatchReply> =>
  readAsMember("GET /api/matches/{id}", { id, query: { after: 0 } });

export const matchIn = (message: PushedMessage, id: string): MatchReply | undefined =>
  "match" in message && message.match.id === id ? message.match : undefined;

/** The account that may act for a seat, if this browser holds it. */
export function ownerOf(match: MatchReply, seat: number | null): Account | undefined {
  const taken = match.seats[seat ?? -1];
  return taken?.left ? undefined : accountAt(match, taken?.name);
}

/** A match with its events, and with the board after each move. */
interface MatchWithStory {
  match: MatchReply;
  story: MatchEvent[];
  beats: ShownBeat[];
  /** When this version arrived, by `performance.now()`. */
  arrivedAt: number;
}

function withStory(match: MatchReply): MatchWithStory {
  const { events, beats, seq, turn, view } = match;
  // A reply lists the earlier beats, and its own view is the last.
  return { match, story: events, beats: seq > 0 ? [...beats, { seq, turn, view }] : [], arrivedAt: performance.now() };
}

function joinStories(known: MatchWithStory, arrived: MatchWithStory): MatchWithStory | undefined {
  if (arrived.match.version <= known.match.version) return known;
  // The slice drops all events when a match is cancelled in play, since its `seq` then goes back to 0.
  const kept = known.story.slice(0, arrived.match.seq);
  const isNew = ({ seq }: { seq: number }): boolean => seq > kept.length;
  const story = [...kept, ...arrived.story.filter(isNew)];
  const beats = [...known.beats.filter((beat) => !isNew(beat)), ...arrived.beats.filter(isNew)];
  return story.length === arrived.match.seq ? { ...arrived, story, beats } : undefined;
}

/** Whether the next change will come from another device, and not from a move at this screen. */
function awaitsOthers(match: MatchReply): boolean {
  if (match.turn === null) return isOpen(match);
  const name = ownerOf(match, match.turn)?.name;
  const alone = match.seats.filter(({ house }) => !house).length === 1;
  const movesHere = name && (alone || satHere(match.id, name));
  return !movesHere;
}

/** The matches that are being kept up to date. The match screen and the notices share one feed for each. */
export const feeds = signal<readonly MatchFeed[]>([]);

export const feedWith = (id: string): MatchFeed | undefined => feeds.value.find((feed) => feed.id === id);

/** The match's running feed, or a new one. `opening` must have all the match's events. */
export function feedOf(opening: MatchReply): MatchFeed {
  const feed = feedWith(opening.id) ?? new MatchFeed(opening);
  feed.accept(opening);
  return feed;
}

/** A match with its whole story, kept up to date while anything holds it. */
export class MatchFeed {
  readonly id: string;
  readonly match: ReadonlySignal<MatchReply>;
  /** Hears every reply first, even one that is too old to change the match: it may hold a hand that no other did. */
  declare onReply?: (reply: MatchReply) => void;
  readonly #live: Live<MatchWithStory>;
  #holders = 0;
  #release: (() => void) | undefined;

  constructor(opening: MatchReply) {
    const { id } = opening;
    this.id = id;
    this.#live = new Live<MatchWithStory>(
      {
        read: async () => {
          const known = this.match.peek();
          return withStory(await readAsMember("GET /api/matches/{id}", { id, query: { after: known.seq }, known }));
        },
        topics: [{ follow: "match", id }],
        after: ({ match }) => match.seq,
        valueIn(message) {
          const match = matchIn(message, id);
          return match && withStory(match);
        },
        merge: (known, arrived) => {
          this.onReply?.(arrived.match);
          return joinStories(known, arrived);
        },
        // A finished daily is still due to gain its seed.
        isFinal: ({ match }) => !match.dueAt && !mayChange(match, serverNow()),
        dueAt: ({ match }) => match.dueAt,
        pollMs({ match, arrivedAt }, isPushed) {
          const isUrgent = awaitsOthers(match) && !(document.hidden && isPushed);
          return isUrgent ? pollWhileWaiting(match, isPushed, performance.now() - arrivedAt) : undefined;
        },
        // A hidden tab reads only to tell a player here whether it is their turn.
        isReadWhenHidden: ({ match }) =>
          (awaitsOthers(match) || !!match.deadline) && match.seats.some((_, seat) => ownerOf(match, seat)),
      },
      withStory(opening),
    );
    this.match = computed(() => (this.#live.state.value.value as MatchWithStory).match);
    remember(opening);
  }

  get story(): MatchEvent[] {
    return (this.#live.state.peek().value as MatchWithStory).story;
  }

  get beats(): ShownBeat[] {
    return (this.#live.state.peek().value as MatchWithStory).beats;
  }

  /** Keeps the match up to date until the function that it returns is called. */
  hold(): () => void {
    if (this.#holders++ === 0) {
      feeds.value = [...feeds.peek(), this];
      this.#release = this.#live.hold();
    }
    return () => {
      if (--this.#holders > 0) return;
      feeds.value = feeds.peek().filter((feed) => feed !== this);
      this.#release?.();
    };
  }

  /** Takes in any reply, in whatever order they arrive. */
  accept(reply: MatchReply): Promise<void> {
    return this.#live.take(withStory(reply));
  }

  /** Reads the match now, and throws if that fails. */
  async read(): Promise<void> {
    await this.#live.refresh();
    const { error } = this.#live.state.peek();
    if (error) throw error;
  }
}
