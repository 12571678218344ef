import { type Signal, signal } from "@preact/signals";
import { type Follow, type PushedMessage, READ_AFTER_NOTICE_MS } from "../../shared/api/push.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { isRefusal } from "./api.ts";
import { serverNow } from "./clock.ts";
import { POLL_JITTER, QUICK_POLL_MS, SLOW_POLL_MS } from "./polling.ts";
import { type Following, follow, ping } from "./socket.ts";
import { onWake } from "./wake.ts";

/** A random delay of up to this long keeps a whole room from reading at once, after a notice or at a deadline. */
const SPREAD_MS = 500;
/** A deadline is read a little late, because the page knows the server's time only to the second. */
const AFTER_DUE_MS = 300;
const OVERDUE_POLL_MS = 2000;
/** The time of the next read is worked out again this often, since the pace or the clock may have changed. */
const CHECK_MS = 2000;

export type Topic = Follow & { room?: string; id?: string };

/** Where a live value comes from, and how eagerly to ask for it. */
export interface Source<Value> {
  /** `stamp` is the latest change notice's. In a query, it gets the read past the CDN's cache. */
  read(stamp: number | undefined, known: Value | undefined): Promise<Value>;
  topics?: Topic[];
  /** It is read until it has been answered, and then no more. */
  once?: boolean;
  /** It cannot change any more, so it is neither followed nor read. */
  isFinal?(known: Value): boolean;
  /** The time between reads, where it is not the usual. `isPushed` is false while pushes are known not to arrive. */
  pollMs?(known: Value, isPushed: boolean): number | undefined;
  /** The server applies a deadline only when something reads it, so the value is also read at this time. */
  dueAt?(known: Value): string | null;
  isReadWhenHidden?(known: Value): boolean;
  /** For a match or a player, whose pushes hold the value: the value in this message, if it has this one. */
  valueIn?(message: PushedMessage): Value | undefined;
  /** Joins two versions, which arrive in any order. Undefined if something between them is missing. */
  merge?(known: Value, arrived: Value): Value | undefined;
  /** The `seq` of the last event that a follow of a match need not bring. */
  after?(known: Value): number;
}

export interface LiveState<Value> {
  value?: Value;
  /** Why the latest read failed. */
  error?: Error;
  /** The value may be out of date: the latest read failed, or it answers an earlier question. */
  isStale?: boolean;
}

/** A `merge` for values that have a version. */
export const newerOf = <Value extends { version: number }>(known: Value, arrived: Value): Value =>
  arrived.version > known.version ? arrived : known;

/**
 * A value on the server that the page keeps up to date. A push is only a hint, so it is also read on a timer and on
 * waking, and again after an error. Timed reads run one at a time, so that a slow server is not sent more and more.
 */
export class Live<Value> {
  source: Source<Value>;
  readonly state: Signal<LiveState<Value>>;
  /** The answer to the present question. After `restart`, the state has the earlier answer for a while. */
  #known: Value | undefined;
  #isHeld = false;
  #followings: Following[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Reads are numbered, so that an answer is dropped once a later read has been answered. */
  #asked = 0;
  #answered = 0;
  #failures = 0;
  /** When the value was last asked for or pushed, by `performance.now()`. */
  #freshAt = performance.now();
  #chance = Math.random();
  #isReadWanted = false;
  #hasMissedPush = false;
  #deadlineRead: string | null | undefined;
  #stamp: number | undefined;

  constructor(source: Source<Value>, initial?: Value) {
    this.source = source;
    this.#known = initial;
    this.state = signal({ value: initial });
  }

  /** Keeps the value up to date until the function that it returns is called. It has one holder at a time. */
  hold(): () => void {
    this.#isHeld = true;
    this.#followings = this.#isFinal() ? [] : (this.source.topics ?? []).map((topic) => this.#follow(topic));
    const stopWaking = onWake(() => this.#wantRead());
    if (this.#known === undefined && this.#asked === this.#answered) this.refresh();
    this.#check();
    return () => {
      this.#isHeld = false;
      stopWaking();
      this.#check();
    };
  }

  /** Reads again now. It never rejects: a failure goes into the state. */
  refresh(): Promise<void> {
    return this.#read(false);
  }

  async #read(isPoll: boolean): Promise<void> {
    const number = ++this.#asked;
    this.#isReadWanted = false;
    this.#freshAt = performance.now();
    this.#chance = Math.random();
    let arrived: Value | undefined;
    let error: Error | undefined;
    try {
      arrived = await this.source.read(this.#stamp, this.#known);
    } catch (thrown) {
      error = thrown as Error;
    }
    if (number <= this.#answered) return;
    this.#answered = number;
    this.#failures = error ? this.#failures + 1 : 0;
    if (error) {
      this.#freshAt = performance.now();
      this.state.value = { value: this.#known, error, isStale: true };
      return this.#check();
    }
    const before = this.#known;
    const taking = this.take(arrived as Value);
    // A poll that finds a version which no push has brought shows that the socket cannot be relied on.
    if (isPoll && this.source.valueIn && before && this.#known !== before && !this.#hasMissedPush) {
      this.#hasMissedPush = true;
      ping();
      this.#check();
    }
    await taking;
  }

  /** Reads again because the question has changed. The answers to earlier reads are dropped. */
  restart(): void {
    this.#answered = this.#asked;
    this.#known = undefined;
    const { value } = this.state.peek();
    if (value !== undefined) this.state.value = { value, isStale: true };
    this.refresh();
  }

  /** Takes in a value that came some other way, such as the reply to a move. */
  async take(arrived: Value): Promise<void> {
    const known = this.#known;
    const { merge } = this.source;
    const value = merge && known !== undefined ? merge(known, arrived) : arrived;
    if (merge && value === undefined) return this.refresh();
    if (merge && value !== known) this.#freshAt = performance.now();
    this.#known = value;
    const shown = this.state.peek();
    if (value !== shown.value || shown.isStale) this.state.value = { value };
    this.#check();
  }

  #follow(topic: Topic): Following {
    return follow({
      what: () => ({ ...topic, after: this.#known && this.source.after?.(this.#known) }) as Follow,
      hear: (message) => {
        // The refusal of a player's key does not say whose it was, so each player's is tried by HTTP.
        if ("problem" in message && message.problem.status === 401 && message.about?.follow === topic.follow)
          this.#wantRead();
        const pushed = this.source.valueIn?.(message);
        if (pushed) {
          this.#hasMissedPush = false;
          this.take(pushed);
          return true;
        }
        if (!("changed" in message) || message.changed !== topic.follow) return false;
        if (topic.id ? message.id !== topic.id : roomOf(message) !== roomOf(topic)) return false;
        this.#notice(message.stamp);
        return true;
      },
    });
  }

  #notice(stamp: number): void {
    const earliest = performance.now() + READ_AFTER_NOTICE_MS;
    setTimeout(
      () => {
        // The stamp is not used sooner, or the CDN could keep a reply under it that lacks the change.
        this.#stamp = Math.max(stamp, this.#stamp ?? 0);
        if (this.#freshAt < earliest) this.#wantRead();
      },
      READ_AFTER_NOTICE_MS + Math.random() * SPREAD_MS,
    );
  }

  #wantRead(): void {
    this.#isReadWanted = true;
    this.#check();
  }

  #isFinal(): boolean {
    const { once, isFinal } = this.source;
    const { error, isStale } = this.state.peek();
    if (once) return isRefusal(error) || (this.#answered > 0 && !isStale);
    return this.#known !== undefined && !!isFinal?.(this.#known);
  }

  #pollMs(): number {
    if (isRefusal(this.state.peek().error)) return SLOW_POLL_MS;
    const isPushed = !this.#hasMissedPush && this.#followings.every(({ isAnswered }) => isAnswered.peek());
    const own = this.#known && this.source.pollMs?.(this.#known, isPushed);
    const usual = own || (isPushed ? SLOW_POLL_MS : QUICK_POLL_MS);
    return this.#failures ? Math.min(usual, this.#failures * QUICK_POLL_MS) : usual;
  }

  /** Reads if it is time to, and otherwise sets the timer. */
  #check(): void {
    clearTimeout(this.#timer);
    if (!this.#isHeld || this.#isFinal()) {
      for (const following of this.#followings.splice(0)) following.stop();
      return;
    }
    const known = this.#known;
    // The end of the read checks again, and so does waking.
    if (this.#asked > this.#answered) return;
    if (document.hidden && !(known && this.source.isReadWhenHidden?.(known))) return;

    const age = performance.now() - this.#freshAt;
    const dueAt = known && this.source.dueAt?.(known);
    const untilDue = dueAt ? Date.parse(dueAt) + AFTER_DUE_MS + this.#chance * SPREAD_MS - serverNow() : Infinity;
    const isDueAgain = untilDue <= 0 && dueAt === this.#deadlineRead;
    const untilPoll = this.#pollMs() * (1 + POLL_JITTER * (2 * this.#chance - 1)) - age;
    const wait = Math.min(untilPoll, isDueAgain ? OVERDUE_POLL_MS - age : untilDue);
    if (wait > 0 && !this.#isReadWanted) {
      this.#timer = setTimeout(() => this.#check(), Math.min(Math.ceil(wait), CHECK_MS));
      return;
    }
    if (untilDue <= 0) this.#deadlineRead = dueAt as string;
    this.#read(true);
  }
}
