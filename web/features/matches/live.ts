import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { call, codeOf } from "../../client/api.ts";
import type { Account } from "../../state/keyring.ts";
import { feedOf, type MatchFeed, ownerOf } from "../../state/match-feed.ts";
import { remember } from "../../state/match-memory.ts";
import { beatPause } from "../../state/match-pace.ts";
import { noteLeaving } from "../setup/seating.ts";
import { Hands } from "./hands.ts";
import { type Moment, momentAt } from "./moment.ts";
import { Outbox } from "./outbox.ts";

const BEHIND = "That move was not played, because earlier moves were still being shown. Choose again.";

/** Whether the player needs to see the latest board. They do not for a forced move, or to choose a throw's strength. */
function offersChoice(legalMoves: unknown[]): boolean {
  return legalMoves.length > 1 && legalMoves.some((move) => Object.keys(move ?? {}).join() !== "strength");
}

/** A match on the screen. It shows new moves one at a time, and sends the moves of the players here. */
export class LiveMatch {
  readonly match: ReadonlySignal<MatchReply>;
  /** The events up to `seq` number `until` are on the screen. Those after `from` are the latest to have appeared. */
  readonly shown = signal({ from: 0, until: 0 });
  readonly outbox: Outbox;
  readonly hands: Hands;
  readonly #feed: MatchFeed;
  #pause = 0;
  #beatTimer: ReturnType<typeof setTimeout> | undefined;

  /** `opening` must have all the match's events. A `fresh` match is shown from its start, any other as it stands. */
  constructor(opening: MatchReply, fresh: boolean) {
    this.#feed = feedOf(opening);
    this.match = this.#feed.match;
    this.outbox = new Outbox(this.#feed);
    this.hands = new Hands(
      this.#feed,
      opening,
      computed(() => this.shown.value.until),
    );
    const { seq } = this.match.peek();
    if (fresh) this.#catchUp();
    else this.shown.value = { from: seq, until: seq };
  }

  /** What is on the screen, which may be behind the match. */
  get moment(): Moment | undefined {
    return momentAt(this.#feed.story, this.#feed.beats, this.shown.value.until);
  }

  /** Whether some moves are still waiting to be shown. */
  get isBehind(): boolean {
    return this.shown.value.until < this.match.value.seq;
  }

  /** Keeps the match up to date until the function that it returns is called. */
  follow(): () => void {
    const release = this.#feed.hold();
    const unsubscribe = this.match.subscribe(() => this.#catchUp());
    const releaseHands = this.hands.follow();
    return () => {
      releaseHands();
      release();
      unsubscribe();
      clearTimeout(this.#beatTimer);
    };
  }

  accept(reply: MatchReply): Promise<void> {
    return this.#feed.accept(reply);
  }

  async move(move: unknown): Promise<void> {
    const match = this.match.peek();
    remember(match, ownerOf(match, match.turn)?.name);
    const { isBehind } = this;
    this.skip();
    if (isBehind && offersChoice(this.hands.legalMoves ?? [])) {
      this.outbox.refusal.value = BEHIND;
      return;
    }
    // The screen may be passed on before the reply comes.
    this.hands.cover.hide();
    await this.outbox.add(move);
  }

  /** With `free`, it leaves only if the match has not started, and otherwise returns false. */
  async leave(account: Account, free: boolean): Promise<boolean> {
    const { id, version, status, seats } = this.match.peek();
    if (!seats.some(({ name }) => name === account.name)) return true;
    if (free && status !== "waiting") return status !== "playing";
    if (free) noteLeaving(id, account.name);
    const body = free ? { version } : {};
    try {
      await this.accept(await call("POST /api/matches/{id}/leave", { id, token: account.token, body }));
      return true;
    } catch (error) {
      if (codeOf(error) !== "stale_version") throw error;
      await this.#feed.read();
      return this.leave(account, free);
    }
  }

  /** Shows all the waiting moves at once. */
  skip(): void {
    clearTimeout(this.#beatTimer);
    this.#beatTimer = undefined;
    this.#show(this.#feed.story.length);
  }

  #show(until: number): void {
    const from = this.shown.peek().until;
    if (until !== from) this.shown.value = { from, until };
  }

  #catchUp(): void {
    const match = this.match.peek();
    this.#pause = beatPause(match, match.seq - this.shown.peek().until);
    if (!this.#beatTimer || match.seq === 0) this.#showNext();
  }

  #showNext(): void {
    const from = this.shown.peek().until;
    const [beat, next] = this.#feed.beats.filter(({ seq }) => seq > from);
    // Alone, a player has no one else's moves to watch.
    if (beat && next && this.match.peek().seatCount > 1) {
      this.#show(beat.seq);
      // The end of a round takes longer to read than a throw.
      this.#beatTimer = setTimeout(() => this.#showNext(), this.#pause * Math.min(2, beat.seq - from));
    } else this.skip();
  }
}
