import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { readAsMember } from "../../client/reading.ts";
import { onWake } from "../../client/wake.ts";
import { followMatch } from "../../state/match-feed.ts";
import { useReadWhenDue } from "../contests/live.ts";

const TABLE_POLL_MS = 2000;
const RESULT_POLL_MS = 4000;
/** Ten minutes' worth. Someone who has left a result open for so long is no longer waiting for a rematch. */
const MOST_RESULT_POLLS = 150;

/** The latest state of one match, by push or else by polling. Unlike a `MatchFeed`, it keeps no events. */
class MatchWatcher {
  readonly match = signal<MatchReply | undefined>(undefined);
  readonly #id: string;
  readonly #after: number | undefined;
  #isReading = false;
  #stops: (() => void)[] = [];

  /** Events up to `after` are not fetched. */
  constructor(id: string, after?: number) {
    this.#id = id;
    this.#after = after;
  }

  start(pollMs: number, mostPolls = Infinity): void {
    const following = followMatch(
      this.#id,
      () => this.#seq(),
      (match) => this.#take(match),
    );
    const poll = (): unknown => following.live.peek() || document.hidden || this.read();
    let polls = 0;
    const timer = setInterval(() => polls++ < mostPolls && poll(), pollMs);
    this.#stops = [following.stop, () => clearInterval(timer), onWake(poll)];
  }

  stop(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  async read(): Promise<void> {
    if (this.#isReading) return;
    this.#isReading = true;
    const parts = { id: this.#id, query: { after: this.#seq() }, known: this.match.peek() };
    // A failure needs no handling here: the page already shows that the hall is not answering.
    const match = await readAsMember("GET /api/matches/{id}", parts).catch(() => undefined);
    if (match) this.#take(match);
    this.#isReading = false;
  }

  #seq(): number | undefined {
    return this.match.peek()?.seq ?? this.#after;
  }

  #take(match: MatchReply): void {
    if (match.version > (this.match.peek()?.version ?? -1)) this.match.value = match;
  }
}

/** A match that stays up to date, without its events up to `after`. Undefined until it has been read. */
export function useWatched(id: string | null, after = 0): MatchReply | undefined {
  const watcher = useMemo(() => (id ? new MatchWatcher(id, after) : undefined), [id]);
  useEffect(() => {
    watcher?.start(RESULT_POLL_MS, MOST_RESULT_POLLS);
    return () => watcher?.stop();
  }, [watcher]);
  return watcher?.match.value;
}

/** The matches of a contest's round, each undefined until it has been read. They are also read at their deadlines. */
export function useWatchedTables(ids: readonly string[]): (MatchReply | undefined)[] {
  const watchers = useMemo(() => ids.map((id) => new MatchWatcher(id)), [ids.join()]);
  useEffect(() => {
    for (const watcher of watchers) {
      watcher.start(TABLE_POLL_MS);
      // A finished table is dropped at once: one socket cannot follow this round's tables and the next round's too.
      watcher.match.subscribe((match) => match && match.status !== "playing" && watcher.stop());
    }
    return () => {
      for (const watcher of watchers) watcher.stop();
    };
  }, [watchers]);

  const matches = watchers.map(({ match }) => match.value);
  const [soonest] = matches.flatMap((match) => match?.dueAt ?? []).sort();
  useReadWhenDue(soonest, async () => {
    await Promise.all(watchers.filter(({ match }) => match.peek()?.dueAt === soonest).map((each) => each.read()));
  });
  return matches;
}
