import { useEffect, useRef, useState } from "preact/hooks";
import { type Follow, READ_AFTER_NOTICE_MS } from "../../shared/api/push.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { type Load, useLoad } from "./load.ts";
import { follow } from "./socket.ts";
import { onWake } from "./wake.ts";

type Subject = Follow & { room?: string; id?: string };

const POLL_MS = 5000;
/** A random delay of up to this long keeps a whole room from reading at the same instant after a change notice. */
const JITTER_MS = 500;

export interface LiveLoad<Value> extends Load<Value> {
  /** Reads again now, and keeps showing the old value meanwhile. */
  refresh: () => Promise<void>;
}

/** Calls `read` whenever a topic may have changed and the tab is visible. Returns a function that stops following. */
export function followTopic(topic: Subject, read: (stamp?: number) => Promise<void>): () => void {
  let stopped = false;
  let newest = 0;
  let due = 0;
  let reading = Promise.resolve();
  const readIfVisible = async (stamp?: number): Promise<void> => {
    if (!stopped && !document.hidden) await read(stamp);
  };
  // Reads run one at a time. Change notices that arrive during one share a single next read, so that a slow server is
  // not sent more and more requests.
  const queueRead = (stamp: number): void => {
    due = Math.max(due, stamp);
    reading = reading.then(() => (stamp === due ? readIfVisible(stamp) : undefined));
  };
  const following = follow({
    what: () => topic,
    hear(message) {
      if (!("changed" in message) || message.changed !== topic.follow) return false;
      if (topic.id ? message.id !== topic.id : roomOf(message) !== roomOf(topic)) return false;
      if (message.stamp > newest)
        setTimeout(queueRead, READ_AFTER_NOTICE_MS + Math.random() * JITTER_MS, message.stamp);
      newest = Math.max(newest, message.stamp);
      return true;
    },
  });
  const poll = setInterval(() => following.live.peek() || readIfVisible(), POLL_MS);
  const stopWaking = onWake(readIfVisible);
  return () => {
    stopped = true;
    following.stop();
    clearInterval(poll);
    stopWaking();
  };
}

/**
 * `useLoad` for a list that stays up to date, by push or else by polling. `load` passes the `stamp` on in its query,
 * which gets it past the CDN's cache. A later read that fails leaves the list as it was.
 */
export function useLiveLoad<Value>(
  topic: Subject,
  load: (stamp?: number) => Promise<Value>,
  inputs: unknown[],
): LiveLoad<Value> {
  const first = useLoad(() => load(), inputs);
  const [fresh, setFresh] = useState<{ value: Value; replaces?: Value }>();
  const latest = useRef({ load, first, asked: 0, shown: 0 }).current;
  Object.assign(latest, { load, first });

  // When the inputs change, reads in flight are out of date, so their replies will be dropped.
  useEffect(() => {
    latest.shown = latest.asked;
  }, inputs);
  async function refresh(stamp?: number): Promise<void> {
    const number = ++latest.asked;
    const value = await latest.load(stamp).catch(() => undefined);
    if (value === undefined || number <= latest.shown) return;
    latest.shown = number;
    setFresh({ value, replaces: latest.first.value });
  }
  useEffect(() => followTopic(topic, refresh), [JSON.stringify(topic)]);
  const isFresh = fresh && fresh.replaces === first.value;
  return { ...first, ...(isFresh && { value: fresh.value, error: undefined }), refresh };
}
