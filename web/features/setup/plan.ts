import { signal } from "@preact/signals";
import { accounts } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { type Listing, seatRangeOf } from "../../state/listings.ts";
import { storedByRoom } from "../../state/room.ts";
import { affordable, isBroke, usualBid } from "./bid.tsx";
import { chipsOf, type Within } from "./purse.ts";

/** What has been chosen for a match. */
export interface Plan {
  company: "house" | "screen" | "link";
  seats: number;
  /** Those at this screen who sit this one out. */
  benched: string[];
  /** The house takes the seats that the people at this screen leave empty. */
  houseFills: boolean;
  /** By name: each as typed, with the chips that its player had then. */
  bids: Record<string, { typed: string; chips?: number }>;
  friendly: boolean;
  /** 0 is none, and null is the usual for the company. */
  secondsPerMove: number | null;
  listed: boolean;
  options?: unknown;
}

// By game, so that "Play again" and a refresh find everything as it was left.
const choices = storedByRoom<Record<string, Partial<Plan>>>("plans", {});
// Not stored: options that a later version of the game refuses would block it for good.
const chosenOptions = signal<Record<string, unknown>>({});

export function planFor({ id, minSeats, maxSeats }: Listing): Plan {
  const plan: Plan = {
    company: accounts.value.length > 1 ? "screen" : "house",
    seats: minSeats,
    benched: [],
    houseFills: false,
    bids: {},
    friendly: false,
    secondsPerMove: null,
    listed: false,
    ...choices.value[id],
    options: chosenOptions.value[id],
  };
  return { ...plan, seats: Math.min(plan.seats, maxSeats), company: maxSeats > 1 ? plan.company : "house" };
}

export function choose({ id }: Listing, { options, ...change }: Partial<Plan>): void {
  if (options !== undefined) chosenOptions.value = { ...chosenOptions.value, [id]: options };
  choices.value = { ...choices.value, [id]: { ...choices.value[id], ...change } };
}

export const takesBids = ({ forChips }: Listing, { friendly }: Plan): boolean => forChips && !friendly;

export function bidFor(game: Listing, account: Account, maxBid: number | null, contest?: Within): string {
  const bid = planFor(game).bids[account.name];
  const chips = chipsOf(account, contest);
  if (bid?.typed === undefined) return usualBid(chips, maxBid);
  // What is being typed stays as it is, even if it is too much: the hall then says so.
  return bid.chips === chips ? bid.typed : affordable(bid.typed, chips, maxBid);
}

export function chooseBid(game: Listing, account: Account, typed: string, contest?: Within): void {
  choose(game, { bids: { ...planFor(game).bids, [account.name]: { typed, chips: chipsOf(account, contest) } } });
}

/** Only friends by link have a countdown unless they ask for one, and a listed table cannot do without. */
export function countdownFor({ company, listed, secondsPerMove }: Plan): number | null {
  if (company !== "link") return secondsPerMove ?? 0;
  return listed ? secondsPerMove || null : secondsPerMove;
}

export interface Party {
  players: Account[];
  seats: number;
  /** Why they cannot play. */
  obstacle: string;
}

/** Even in a game that one can play alone, a table for friends by link has a seat for a friend. */
export const fewestSeats = ({ minSeats }: Listing, { company }: Plan): number =>
  company === "link" ? Math.max(2, minSeats) : minSeats;

export function partyFor(game: Listing, plan: Plan, host: Account): Party {
  if (plan.company !== "screen")
    return { players: [host], seats: Math.max(plan.seats, fewestSeats(game, plan)), obstacle: "" };
  const able = accounts.value.filter((each) => !(takesBids(game, plan) && isBroke(each)));
  const players = able.filter(({ name }) => !plan.benched.includes(name));
  const count = players.length;
  const seats = Math.max(count, plan.houseFills ? plan.seats : game.minSeats);
  const needs = `It takes ${seatRangeOf(game, " to ")}${takesBids(game, plan) ? " with chips" : ""}, and you have ${count}.`;
  const tooFew = count < (plan.houseFills ? 1 : game.minSeats);
  if (!tooFew && count <= game.maxSeats) return { players, seats, obstacle: "" };
  return { players, seats, obstacle: `${tooFew ? "Not enough" : "Too many"} players to play ${game.name}. ${needs}` };
}
