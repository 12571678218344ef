import { signal } from "@preact/signals";
import { accounts, profileOf } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { type Listing, seatRangeOf } from "../../state/listings.ts";
import { storedByRoom } from "../../state/room.ts";

/** What has been chosen on a game's setup screen. */
export interface Plan {
  /** Who takes the other seats: the house, friends at this screen, or friends who are sent a link. */
  company: "house" | "screen" | "link";
  seats: number;
  /** The names of the players at this screen who sit this match out. */
  benched: string[];
  /** The house takes the seats that the people at this screen leave empty. */
  houseFills: boolean;
  /** By player's name: the bid as typed, and the chips that they had when they typed it. */
  bids: Record<string, { typed: string; chips?: number }>;
  friendly: boolean;
  /** 0 means no countdown. Null means the default: see `countdownFor`. */
  secondsPerMove: number | null;
  listed: boolean;
  options?: unknown;
}

// Stored by game, so that "Play again" and a refresh find everything as it was left.
const choices = storedByRoom<Record<string, Partial<Plan>>>("plans", {});
// A game's options are not stored: if a later version of the game refused them, no match could be opened.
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

export const isBroke = (account: Account): boolean => profileOf(account)?.chips === 0;

export const takesBids = ({ forChips }: Listing, { friendly }: Plan): boolean => forChips && !friendly;

/** By default, only a table for friends by link has a countdown. One that is listed publicly always has one. */
export function countdownFor({ company, listed, secondsPerMove }: Plan): number | null {
  if (company !== "link") return secondsPerMove ?? 0;
  return listed ? secondsPerMove || null : secondsPerMove;
}

/** Who would play under a plan. */
export interface Lineup {
  players: Account[];
  seats: number;
  /** Why they cannot play, or empty if they can. */
  obstacle: string;
}

/** Even in a game that one can play alone, a table for friends by link has a seat for a friend. */
export const fewestSeats = ({ minSeats }: Listing, { company }: Plan): number =>
  company === "link" ? Math.max(2, minSeats) : minSeats;

export function lineupFor(game: Listing, plan: Plan, player: Account): Lineup {
  if (plan.company !== "screen")
    return { players: [player], seats: Math.max(plan.seats, fewestSeats(game, plan)), obstacle: "" };
  const able = accounts.value.filter((each) => !(takesBids(game, plan) && isBroke(each)));
  const players = able.filter(({ name }) => !plan.benched.includes(name));
  const count = players.length;
  const seats = Math.max(count, plan.houseFills ? plan.seats : game.minSeats);
  const needs = `It takes ${seatRangeOf(game, " to ")}${takesBids(game, plan) ? " with chips" : ""}, and you have ${count}.`;
  const tooFew = count < (plan.houseFills ? 1 : game.minSeats);
  if (!tooFew && count <= game.maxSeats) return { players, seats, obstacle: "" };
  return { players, seats, obstacle: `${tooFew ? "Not enough" : "Too many"} players to play ${game.name}. ${needs}` };
}
