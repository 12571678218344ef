import { signal } from "@preact/signals";
import { accountAt, current } from "../../state/accounts.ts";
import { type MatchFeed, ownerOf } from "../../state/match-feed.ts";
import { remember, satHere } from "../../state/match-memory.ts";

/** Decides whose hand this screen shows: its one player's, or on a shared screen that of whoever has asked. */
export class HandCover {
  readonly #feed: MatchFeed;
  /** Who asked to see their hand, and after which event. */
  readonly #asked = signal<{ seat: number; seq: number } | undefined>(undefined);
  #wasShared = false;

  constructor(feed: MatchFeed) {
    this.#feed = feed;
  }

  /** The seats that are played at this screen. If nobody sat down here, they are all whose keys it holds. */
  get seats(): number[] {
    const match = this.#feed.match.value;
    const held = match.seats.flatMap((_, seat) => (ownerOf(match, seat) ? [seat] : []));
    const sat = this.#satHere;
    return sat.length ? held.filter((seat) => sat.includes(seat)) : held;
  }

  /** Whether someone may be looking at a hand that is not theirs. It stays so when they leave or sign out. */
  get isShared(): boolean {
    const match = this.#feed.match.value;
    const sat = this.#satHere;
    this.#wasShared ||= sat.length > 1;
    if (this.#wasShared || sat.length) return this.#wasShared;
    // Nobody sat down here, so only the player who is signed in can be taken to be looking.
    return match.seats.some(({ name }) => ![undefined, current.value].includes(accountAt(match, name)));
  }

  /** The seat on turn, if it is played at this screen. */
  get seatOnTurn(): number | undefined {
    return this.seats.find((seat) => seat === this.#feed.match.value.turn);
  }

  /** The seat whose hand is in view. On a shared screen, anyone's move covers it. */
  get openSeat(): number | undefined {
    if (!this.isShared) return this.seats[0];
    const asked = this.#asked.value;
    if (!asked || this.#feed.story.slice(asked.seq).some(({ by }) => by)) return undefined;
    return this.seats.find((seat) => seat === asked.seat);
  }

  show(seat: number): void {
    // Otherwise the first to move would seem to be the only one who plays here.
    for (const each of this.seats) this.admit(each);
    this.#asked.value = { seat, seq: this.#feed.match.peek().seq };
  }

  hide(): void {
    this.#asked.value = undefined;
  }

  /** Notes that a seat is played at this screen, wherever its player sat down. */
  admit(seat: number): void {
    const match = this.#feed.match.peek();
    remember(match, match.seats[seat]?.name);
  }

  /** Covers the hand whenever the tab is hidden, until the function that it returns is called. */
  follow(): () => void {
    const hide = (): void => this.hide();
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }

  get #satHere(): number[] {
    const { id, seats } = this.#feed.match.value;
    return seats.flatMap(({ name }, seat) => (satHere(id, name) ? [seat] : []));
  }
}
