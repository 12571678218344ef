import { signal } from "@preact/signals";
import { place } from "../../client/router.ts";
import { accounts, profileOf } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { type Listing, seatRangeOf } from "../../state/listings.ts";
import { betting, storedByRoom } from "../../state/room.ts";

/** What has been chosen on a game's setup screen. */
export interface Plan {
  /** Who takes the other seats: nobody, the house, friends at this screen, or friends who are sent a link. */
  company: "alone" | "house" | "screen" | "link";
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
  /** It is in the address and not stored, so that a table is public only when it was asked for as such. */
  listed: boolean;
  options?: unknown;
}

/** The settings that each kind of company keeps for itself. */
type TableSettings = Partial<Pick<Plan, "seats" | "secondsPerMove">>;
type Choices = Partial<Omit<Plan, "listed" | keyof TableSettings>>;
type StoredChoices = Choices & { tables?: Partial<Record<Plan["company"], TableSettings>> };

// Stored by game, so that "Play again" and a refresh find everything as it was left.
const choices = storedByRoom<Record<string, StoredChoices>>("plans", {});
/** The options chosen since the page loaded. They stay in their form even if the server refuses them. */
const chosenOptions = signal<Record<string, unknown>>({});

export const setupLink = ({ id }: Listing, listed: boolean): string => `#/play/${id}${listed ? "?listed" : ""}`;

export function planFor({ id, minSeats, maxSeats }: Listing): Plan {
  const { tables, options, ...chosen } = choices.value[id] ?? {};
  const listed = maxSeats > 1 && place.value.query.has("listed");
  const usual = minSeats === 1 ? "alone" : accounts.value.length > 1 ? "screen" : "house";
  // A stored "alone" is not trusted, since a later version of the game may need two players.
  const preferred = !chosen.company || chosen.company === "alone" ? usual : chosen.company;
  const company = listed ? "link" : maxSeats > 1 ? preferred : "house";
  const { seats = minSeats, secondsPerMove = null } = tables?.[company] ?? {};
  return {
    benched: [],
    houseFills: false,
    bids: {},
    friendly: false,
    ...chosen,
    company,
    seats: Math.min(seats, maxSeats),
    secondsPerMove,
    listed,
    options: chosenOptions.value[id] ?? options,
  };
}

function store({ id }: Listing, change: StoredChoices): void {
  choices.value = { ...choices.value, [id]: { ...choices.value[id], ...change } };
}

export function choose(game: Listing, change: Choices): void {
  if (change.options !== undefined) chosenOptions.value = { ...chosenOptions.value, [game.id]: change.options };
  store(game, change);
}

export function chooseForTable(game: Listing, change: TableSettings): void {
  const { company } = planFor(game);
  const { tables } = choices.value[game.id] ?? {};
  store(game, { tables: { ...tables, [company]: { ...tables?.[company], ...change } } });
}

export function chooseCompany(game: Listing, company: Plan["company"], listed = false): void {
  store(game, { company });
  location.replace(setupLink(game, listed));
}

/** Drops options that an earlier visit stored, since a later version of the game may refuse them. True if there were any. */
export function forgetEarlierOptions(game: Listing): boolean {
  const areEarlier = chosenOptions.value[game.id] === undefined && choices.value[game.id]?.options !== undefined;
  if (areEarlier) store(game, { options: undefined });
  return areEarlier;
}

export const isBroke = (account: Account): boolean => betting.value && profileOf(account)?.chips === 0;

export const takesBids = ({ forChips }: Listing, { friendly }: Plan): boolean => betting.value && forChips && !friendly;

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

/** Even in a game that one can play alone, a table with company has a second seat. */
export const fewestSeats = ({ minSeats, maxSeats }: Listing, { company }: Plan): number =>
  company === "alone" || maxSeats === 1 ? 1 : Math.max(2, minSeats);

export function lineupFor(game: Listing, plan: Plan, player: Account): Lineup {
  const minSeats = fewestSeats(game, plan);
  if (plan.company !== "screen") return { players: [player], seats: Math.max(plan.seats, minSeats), obstacle: "" };
  const able = accounts.value.filter((each) => !(takesBids(game, plan) && isBroke(each)));
  const players = able.filter(({ name }) => !plan.benched.includes(name));
  const count = players.length;
  const seats = Math.max(count, minSeats, plan.houseFills ? plan.seats : 0);
  const needs = `It takes ${seatRangeOf({ ...game, minSeats }, " to ")}${takesBids(game, plan) ? " with chips" : ""}, and you have ${count}.`;
  const tooFew = count < (plan.houseFills ? 1 : minSeats);
  if (!tooFew && count <= game.maxSeats) return { players, seats, obstacle: "" };
  return {
    players,
    seats,
    obstacle: `${tooFew ? "Not enough" : "Too many"} players to play ${game.name}${minSeats > game.minSeats ? " together" : ""}. ${needs}`,
  };
}
