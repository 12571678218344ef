import { type Signal, signal } from "@preact/signals";
import type { MatchReply } from "../../shared/api/replies/matches.ts";
import type { MatchEvent, ShownBeat } from "../../shared/engine/story.ts";
import { serverNow } from "../client/clock.ts";
import { readAsMember } from "../client/reading.ts";
import { type Following, follow } from "../client/socket.ts";
import { onWake } from "../client/wake.ts";
import { accountAt } from "./accounts.ts";
import type { Account } from "./keyring.ts";
import { isOpen, remember, satHere } from "./match-memory.ts";
import { mayChange, nextRead, nextRenewal } from "./match-pace.ts";

/** Reads a match with all its events. */
export const readMatch = (id: string): Promise<MatchReply> =>
  readAsMember("GET /api/matches/{id}", { id, query: { after: 0 } });

/** Follows a match on the socket. `after` gives the `seq` of the last event that the caller already has. */
export function followMatch(id: string, after: () => number | undefined, take: (match: MatchReply) => void): Following {
  return follow({
    what: () => ({ follow: "match", id, after: after() }),
    hear(message) {
      if (!("match" in message) || message.match.id !== id) return false;
      take(message.match);
      return true;
    },
  });
}

/** The account that may act for a seat, if this browser holds it. */
export function ownerOf(match: MatchReply, seat: number | null): Account | undefined {
  const taken = match.seats[seat ?? -1];
  return taken?.left ? undefined : accountAt(match, taken?.name);
}

/** A beat is the board after one move. A reply lists the earlier ones, and its own view is the last. */
function beatsIn({ beats, seq, turn, view }: MatchReply): ShownBeat[] {
  return seq > 0 ? [...beats, { seq, turn, view }] : [];
}

/** Whether the next change will come from another device, and not from a move at this screen. */
function awaitsOthers(match: MatchReply): boolean {
  if (match.turn === null) return true;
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

/** A match with its whole story, kept up to date by push or else by polling. */
export class MatchFeed {
  readonly id: string;
  readonly match: Signal<MatchReply>;
  story: MatchEvent[];
  beats: ShownBeat[];
  #holders = 0;
  #following: Following | undefined;
  #stops: (() => void)[] = [];
  /** Reads and renewals since the match last changed. The more there are, the slower they come. */
  #quietReads = 0;
  #readTimer: ReturnType<typeof setTimeout> | undefined;
  #renewTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(opening: MatchReply) {
    this.id = opening.id;
    this.match = signal(opening);
    this.story = opening.events;
    this.beats = beatsIn(opening);
    remember(opening);
  }

  /** Keeps the match up to date until the function that it returns is called. */
  hold(): () => void {
    if (this.#holders++ === 0) this.#start();
    return () => {
      if (--this.#holders === 0) this.#stop();
    };
  }

  #start(): void {
    feeds.value = [...feeds.peek(), this];
    if (!mayChange(this.match.peek(), serverNow())) return;
    // If reading missed events fails now, the next message or renewal finds the gap again.
    const take = (match: MatchReply): unknown => this.accept(match).catch(() => {});
    this.#following = followMatch(this.id, () => this.match.peek().seq, take);
    this.#stops = [
      this.#following.stop,
      this.#following.live.subscribe(() => this.#schedule()),
      onWake(() => this.#poll()),
    ];
  }

  #stop(): void {
    feeds.value = feeds.peek().filter((feed) => feed !== this);
    for (const stop of this.#stops.splice(0)) stop();
    this.#following = undefined;
    this.#schedule();
  }

  /** Takes in any reply or message, in whatever order they arrive. */
  async accept(reply: MatchReply): Promise<void> {
    if (reply.version <= this.match.peek().version) return;
    // The slice drops all events when a match is cancelled in play, since its `seq` then goes back to 0.
    const known = this.story.slice(0, reply.seq);
    const story = [...known, ...reply.events.filter(({ seq }) => seq > known.length)];
    // Events are missing between those that we have and the reply's, so read them.
    if (story.length !== reply.seq) return this.read();
    this.#quietReads = 0;
    this.story = story;
    this.beats = [
      ...this.beats.filter(({ seq }) => seq <= known.length),
      ...beatsIn(reply).filter(({ seq }) => seq > known.length),
    ];
    this.match.value = reply;
    this.#schedule();
  }

  async read(): Promise<void> {
    const known = this.match.peek();
    this.#quietReads++;
    await this.accept(await readAsMember("GET /api/matches/{id}", { id: this.id, query: { after: known.seq }, known }));
  }

  /** A hidden tab needs updates only to tell a player here that it is their turn. */
  #needsUpdates(): boolean {
    const match = this.match.peek();
    if (!this.#following || !mayChange(match, serverNow())) return false;
    return !document.hidden || (isOpen(match) && match.seats.some((_, seat) => ownerOf(match, seat)));
  }

  #poll(): void {
    const again = (): void => this.#schedule();
    // A failure needs no handling here: the page already shows that the hall is not answering.
    if (this.#needsUpdates()) this.read().then(again, again);
  }

  #renew(): void {
    this.#quietReads++;
    if (this.#needsUpdates()) this.#following?.renew();
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#readTimer);
    clearTimeout(this.#renewTimer);
    if (!this.#needsUpdates()) return;
    const match = this.match.peek();
    const live = this.#following?.live.peek();
    const waits = awaitsOthers(match);
    const eager = waits && isOpen(match) && !document.hidden;
    const polls = !live && (waits || !document.hidden);
    const delay = nextRead(match, polls, eager || live ? this.#quietReads : Infinity, serverNow());
    if (delay !== undefined) this.#readTimer = setTimeout(() => this.#poll(), delay);
    if (live && waits) this.#renewTimer = setTimeout(() => this.#renew(), nextRenewal(match, this.#quietReads));
  }
}
