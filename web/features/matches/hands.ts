import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { call } from "../../client/api.ts";
import { Live, type Topic } from "../../client/live.ts";
import { type MatchFeed, ownerOf } from "../../state/match-feed.ts";
import { HandCover } from "./hand-cover.ts";

/** What one seat alone was told of one beat. Only a beat that was the latest has legal moves. */
interface Hand {
  seatView: unknown;
  legalMoves?: unknown[];
}

/** A game with hidden hands tells the legal moves only to the seat on turn, and any other game tells everyone. */
const hasHands = ({ status, playable, seat, legalMoves }: MatchReply): boolean =>
  seat !== undefined || (status === "playing" && playable && legalMoves.length === 0);

/**
 * The hidden hands of the players at this screen. They are kept apart from the match, by seat and beat, so that it does
 * not matter whose reply brought a version first. They are never stored.
 */
export class Hands {
  readonly cover: HandCover;
  readonly #feed: MatchFeed;
  readonly #shownSeq: ReadonlySignal<number>;
  readonly #known = new Map<string, Hand>();
  readonly #arrivals = signal(0);
  #areHidden = false;

  constructor(feed: MatchFeed, opening: MatchReply, shownSeq: ReadonlySignal<number>) {
    this.#feed = feed;
    this.#shownSeq = shownSeq;
    this.cover = new HandCover(feed);
    this.#take(opening);
  }

  /** Whether the game has hidden hands. A finished match no longer says so to everyone. */
  get areHidden(): boolean {
    this.#areHidden ||= hasHands(this.#feed.match.value);
    return this.#areHidden;
  }

  /** By seat, what the board may show at the moment that it has reached. */
  get seatViews(): unknown[] {
    const { seats, seatViews, seq } = this.#feed.match.value;
    const shownSeq = this.#shownSeq.value;
    if (seatViews && shownSeq === seq) return seatViews;
    if (!this.areHidden) return [];
    return seats.map((_, seat) => (seat === this.cover.openSeat ? this.#at(seat, shownSeq)?.seatView : undefined));
  }

  /** The moves of the seat on turn. They can tell of its hand, so they are undefined while that is covered or unread. */
  get legalMoves(): unknown[] | undefined {
    const { turn, seq, legalMoves } = this.#feed.match.value;
    if (!this.areHidden) return legalMoves;
    return turn === this.cover.openSeat ? this.#at(turn, seq)?.legalMoves : undefined;
  }

  /** Whether the open hand has yet to arrive. */
  get isAwaited(): boolean {
    return this.#lacks(this.cover.openSeat);
  }

  /** Takes the hands from every reply, and reads those that none brings, until the function that it returns is called. */
  follow(): () => void {
    this.#feed.onReply = (reply) => this.#take(reply);
    // The seat on turn is read while it is still covered, so that it shows at once.
    const lacking = computed(() => [this.cover.openSeat, this.cover.seatOnTurn].find((seat) => this.#lacks(seat)));
    const question = computed(() => {
      const match = this.#feed.match.value;
      return lacking.value === undefined ? "" : `${match.seq} ${ownerOf(match, lacking.value)?.token}`;
    });
    const stopReading = effect(() => {
      if (question.value) return untracked(() => this.#read(lacking.value as number));
    });
    const stopCovering = this.cover.follow();
    return () => {
      this.#feed.onReply = undefined;
      stopReading();
      stopCovering();
    };
  }

  #at(seat: number, seq: number): Hand | undefined {
    return this.#arrivals.value ? this.#known.get(`${seat} ${seq}`) : undefined;
  }

  #lacks(seat: number | undefined): boolean {
    const { status, seq } = this.#feed.match.value;
    if (seat === undefined || status !== "playing" || !this.areHidden) return false;
    return !this.#at(seat, seq)?.legalMoves || !this.#at(seat, this.#shownSeq.value || seq);
  }

  #take({ seat, seq, seatView, legalMoves, beats }: MatchReply): void {
    if (seat === undefined) return;
    for (const beat of beats) {
      const key = `${seat} ${beat.seq}`;
      if (!this.#known.has(key)) this.#known.set(key, { seatView: beat.seatView });
    }
    this.#known.set(`${seat} ${seq}`, { seatView, legalMoves });
    this.#arrivals.value = this.#arrivals.peek() + 1;
  }

  /** Reads with a seat's own key, until that is answered or the function that it returns is called. */
  #read(seat: number): () => void {
    const { id, match } = this.#feed;
    const token = ownerOf(match.value, seat)?.token;
    const query = { after: Math.max(0, this.#shownSeq.value - 1) };
    // The socket may be following with another key. Once it has this one, its pushes bring the hand.
    const topics: Topic[] = this.cover.isShared ? [] : [{ follow: "match", id, key: token }];
    const read = async (): Promise<void> =>
      this.#feed.accept(await call("GET /api/matches/{id}", { id, token, query }));
    return new Live({ read, topics, once: true }).hold();
  }
}
