import { signal } from "@preact/signals";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { isSameMove } from "../../../shared/engine/moves.ts";
import { type ApiError, call, codeOf, connected } from "../../client/api.ts";
import { waitOrWake } from "../../client/wake.ts";
import { type MatchFeed, ownerOf } from "../../state/match-feed.ts";

const OUTAGE_PAUSE_MS = 10_000;
/** Error codes that mean only that this screen's copy of the match is out of date. */
const OUT_OF_DATE: unknown[] = ["stale_version", "match_over", "not_seated"];
const TOO_LATE = "That move was not played, because the match had moved on.";
const TOO_SOON = "That move was not played, because your last one was still on its way.";
const REPEATED = "That tap did not count, because your move was still on its way.";
const REPEATED_SHOWN_MS = 2500;

/** A move, and how the match stood when it was chosen. */
interface PendingMove extends Pick<MatchReply, "seq" | "turn"> {
  move: unknown;
}

/** Sends this screen's moves, each only on the position that it was chosen on, and keeps them through an outage. */
export class Outbox {
  /** The first is being sent. A second can queue only if a push has already shown the first one's result. */
  readonly pending = signal<readonly PendingMove[]>([]);
  /** Why a move was not played. It stays until the next is chosen. */
  readonly refusal = signal("");
  readonly #feed: MatchFeed;
  #sending = Promise.resolve();
  #repeatTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(feed: MatchFeed) {
    this.#feed = feed;
  }

  /** The seat whose move has been chosen, but has yet to show in the match. */
  get movingSeat(): number | null | undefined {
    return this.pending.value.find((chosen) => this.#isPositionUnchanged(chosen))?.turn;
  }

  /** Queues a move. It never throws: see `refusal`. Choosing the same move twice on one position plays it once. */
  add(move: unknown): Promise<void> {
    const { seq, turn } = this.#feed.match.peek();
    const earlier = this.pending.peek().find((chosen) => this.#isPositionUnchanged(chosen));
    if (earlier) {
      if (isSameMove(earlier.move, move)) this.#noteRepeat();
      else this.refusal.value = TOO_SOON;
      return this.#sending;
    }
    const chosen = { move, seq, turn };
    this.pending.value = [...this.pending.peek(), chosen];
    this.refusal.value = "";
    this.#sending = this.#sending.then(async () => {
      await this.#play(chosen).catch((error: Error) => {
        this.refusal.value = error.message;
      });
      this.pending.value = this.pending.peek().slice(1);
    });
    return this.#sending;
  }

  /** Says so only briefly, since the move itself is played. */
  #noteRepeat(): void {
    this.refusal.value = REPEATED;
    clearTimeout(this.#repeatTimer);
    this.#repeatTimer = setTimeout(() => {
      if (this.refusal.peek() === REPEATED) this.refusal.value = "";
    }, REPEATED_SHOWN_MS);
  }

  /** Compares turns and moves, not versions: another player's leaving changes the version but not the position. */
  #isPositionUnchanged({ seq, turn }: PendingMove): boolean {
    return this.#feed.match.peek().turn === turn && !this.#feed.story.slice(seq).some(({ by }) => by);
  }

  async #play(chosen: PendingMove): Promise<void> {
    const feed = this.#feed;
    const match = feed.match.peek();
    if (!this.#isPositionUnchanged(chosen)) throw new Error(TOO_LATE);
    try {
      await feed.accept(await this.#send(match, chosen.move));
    } catch (error) {
      if (!OUT_OF_DATE.includes(codeOf(error))) throw error;
      await feed.read();
      if (feed.match.peek().version === match.version) throw error;
      await this.#play(chosen);
    }
  }

  /** Retries through an outage. Every attempt names the same version, so the server plays the move at most once. */
  async #send(match: MatchReply, move: unknown): Promise<MatchReply> {
    const { id, version, turn } = match;
    const token = ownerOf(match, turn)?.token;
    for (;;) {
      try {
        return await call("POST /api/matches/{id}/moves", { id, token, body: { version, move } });
      } catch (error) {
        const isOutage = !connected.peek() && ((error as ApiError).problem.status ?? 503) === 503;
        if (!isOutage) throw error;
        await waitOrWake(OUTAGE_PAUSE_MS);
      }
    }
  }
}
