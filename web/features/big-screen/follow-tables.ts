import { useEffect, useMemo, useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { readAsMember } from "../../client/reading.ts";
import { type Following, follow } from "../../client/socket.ts";
import { useReadWhenDue } from "../contests/due.ts";

const POLL_MS = 2000;

/** One table's match, kept up to date by push or else by polling. */
class TableFeed {
  match: MatchReply | undefined;
  readonly #id: string;
  readonly #onChange: () => void;
  #following: Following | undefined;
  #poll: ReturnType<typeof setInterval> | undefined;
  #isReading = false;

  constructor(id: string, onChange: () => void) {
    this.#id = id;
    this.#onChange = onChange;
  }

  start(): void {
    this.#following = follow({
      what: () => ({ follow: "match", id: this.#id, after: this.match?.seq }),
      hear: (message) => {
        if (!("match" in message) || message.match.id !== this.#id) return false;
        this.#take(message.match);
        return true;
      },
    });
    this.#poll = setInterval(() => this.#following?.live.peek() || document.hidden || this.read(), POLL_MS);
  }

  stop(): void {
    this.#following?.stop();
    this.#following = undefined;
    clearInterval(this.#poll);
  }

  async read(): Promise<void> {
    if (this.#isReading) return;
    this.#isReading = true;
    const known = this.match;
    const reading = readAsMember("GET /api/matches/{id}", { id: this.#id, query: { after: known?.seq }, known });
    // A failed read is already told by the notice that the hall is not answering.
    await reading.then(
      (match) => this.#take(match),
      () => {},
    );
    this.#isReading = false;
  }

  #take(match: MatchReply): void {
    if (match.version <= (this.match?.version ?? -1)) return;
    this.match = match;
    // A socket cannot follow this round's tables and the next round's at once.
    if (match.status !== "playing") this.stop();
    this.#onChange();
  }
}

/** A round's matches, each undefined until it has been read. */
export function useTables(ids: readonly string[]): (MatchReply | undefined)[] {
  const [, redraw] = useState({});
  const feeds = useMemo(() => ids.map((id) => new TableFeed(id, () => redraw({}))), [ids.join()]);
  useEffect(() => {
    for (const feed of feeds) feed.start();
    return () => {
      for (const feed of feeds) feed.stop();
    };
  }, [feeds]);

  const [soonest] = feeds.flatMap(({ match }) => match?.dueAt ?? []).sort();
  useReadWhenDue(soonest, async () => {
    await Promise.all(feeds.filter(({ match }) => match?.dueAt === soonest).map((feed) => feed.read()));
  });
  return feeds.map(({ match }) => match);
}
