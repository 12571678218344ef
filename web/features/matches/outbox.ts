import { signal } from "@preact/signals";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { isSameMove } from "../../../shared/engine/moves.ts";
import { type ApiError, call, codeOf, connected } from "../../client/api.ts";
import { doze } from "../../client/wake.ts";
import { type MatchFeed, ownerOf } from "../../state/match-feed.ts";

const OUTAGE_PAUSE_MS = 10_000;
/** Refusals of a move which mean only that this screen is behind. */
const OUT_OF_DATE: unknown[] = ["stale_version", "match_over", "not_seated"];
const TOO_LATE = "That move was not played, because the match had moved on.";
const TOO_SOON = "That move was not played, because your last one was still on its way.";

/** A move, and how the match stood when it was chosen. */
interface Tap extends Pick<MatchReply, "seq" | "turn"> {
  move: unknown;
}

/** Sends this screen's moves, each only on the position that it was chosen on, and keeps them through an outage. */
export class Outbox {
  /** The first is on its way. Another waits only if a push has already shown what became of the first. */
  readonly taps = signal<readonly Tap[]>([]);
  /** Why a move was not played. It stays until the next is chosen. */
  readonly refusal = signal("");
  readonly #feed: MatchFeed;
  #sending = Promise.resolve();

  constructor(feed: MatchFeed) {
    this.#feed = feed;
  }

  /** Never fails. The same move again, before anything has changed, is impatience and counts once. */
  add(move: unknown): Promise<void> {
    const { seq, turn } = this.#feed.match.peek();
    const earlier = this.taps.peek().find((tap) => this.#stillStands(tap));
    if (earlier) {
      if (!isSameMove(earlier.move, move)) this.refusal.value = TOO_SOON;
      return this.#sending;
    }
    const tap = { move, seq, turn };
    this.taps.value = [...this.taps.peek(), tap];
    this.refusal.value = "";
    this.#sending = this.#sending.then(async () => {
      await this.#play(tap).catch((error: Error) => {
        this.refusal.value = error.message;
      });
      this.taps.value = this.taps.peek().slice(1);
    });
    return this.#sending;
  }

  /** Whether the position is the one that was tapped. A bystander's leaving changes the version, but not that. */
  #stillStands({ seq, turn }: Tap): boolean {
    return this.#feed.match.peek().turn === turn && !this.#feed.story.slice(seq).some(({ by }) => by);
  }

  async #play(tap: Tap): Promise<void> {
    const feed = this.#feed;
    const match = feed.match.peek();
    if (!this.#stillStands(tap)) throw new Error(TOO_LATE);
    try {
      await feed.accept(await this.#send(match, tap.move));
    } catch (error) {
      if (!OUT_OF_DATE.includes(codeOf(error))) throw error;
      await feed.read();
      if (feed.match.peek().version === match.version) throw error;
      await this.#play(tap);
    }
  }

  /** Every repeat names the same version, so the hall plays the move once at most. */
  async #send(match: MatchReply, move: unknown): Promise<MatchReply> {
    const { id, version, turn } = match;
    const token = ownerOf(match, turn)?.token;
    for (;;) {
      try {
        return await call("POST /api/matches/{id}/moves", { id, token, body: { version, move } });
      } catch (error) {
        const hallIsAway = !connected.peek() && ((error as ApiError).problem.status ?? 503) === 503;
        if (!hallIsAway) throw error;
        await doze(OUTAGE_PAUSE_MS);
      }
    }
  }
}
