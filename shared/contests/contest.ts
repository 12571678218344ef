import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Game } from "../engine/game.ts";
import { word } from "../engine/input.ts";
import { type Format, PARTY_GAME, USUAL } from "./terms.ts";
import type { Party } from "../formats/bunco-night/seating.ts";
import { parse, Refusal } from "../core/refusal.ts";
import type { Room } from "../rooms/room.ts";

export const CONTEST_STATUSES = ["waiting", "playing", "finished"] as const;

/** What its host chose. Null where a setting is none, or is not of this format. */
export interface ContestSettings {
  title: string;
  format: Format;
  games: string[];
  minutes: number | null;
  chips: number | null;
  maxMatches: number | null;
  sets: number | null;
  secondsPerMove: number | null;
}

/** All that a room's list of contests holds. */
export interface ContestSummary extends ContestSettings {
  id: string;
  room: string;
  status: (typeof CONTEST_STATUSES)[number];
  /** The room's, when it started. */
  season: number;
  /** It is left out of the season. */
  practice: boolean;
  createdAt: number;
  startedAt: number | null;
  /** From the start: when it ends at the latest. */
  endsAt: number | null;
}

export interface Contest extends ContestSummary {
  /** Goes up with every change; a write names the one that it saw. */
  version: number;
  /** Gives the ids of the matches that the contest opens, so that each is opened once. */
  secret: string;
  /** The key in the big screen's link follows from this: see `screenKeyOf`. */
  screenKey: string;
  /** When someone last worked at ending it. */
  endingAt?: number;
  /** Once it has ended, how many `Entrant` rows it had. */
  entered?: number;
  /** Party Bunco keeps its people here. The other formats have an `Entrant` for each. */
  party?: Party;
}

export function summaryOf(contest: Contest): ContestSummary {
  const { id, room, status, season, practice, createdAt, startedAt, endsAt } = contest;
  const { title, format, games, minutes, chips, maxMatches, sets, secondsPerMove } = contest;
  const settings = { title, format, games, minutes, chips, maxMatches, sets, secondsPerMove };
  return { id, room, status, season, practice, createdAt, startedAt, endsAt, ...settings };
}

function derivedFrom({ secret }: Contest, ...purpose: (string | number)[]): string {
  return bytesToHex(sha256(utf8ToBytes([secret, ...purpose].join(" "))).subarray(0, 16));
}

export function matchIdIn(contest: Contest, ...place: (string | number)[]): string {
  return derivedFrom(contest, ...place);
}

/** The key in the big screen's link. It reads this contest, its matches and its dice, and changes nothing. */
export function screenKeyOf(contest: Contest, { screenResets }: Room): string {
  return screenResets ? derivedFrom(contest, "screen key number", screenResets) : contest.screenKey;
}

export function isTimeUp({ status, endsAt, endingAt }: Contest, now: number): boolean {
  // The mark counts as well as the time, since two functions' clocks can differ.
  return status === "finished" || endingAt !== undefined || (endsAt !== null && endsAt <= now);
}

export const contestOver = (): Refusal => new Refusal("contest_over", "This contest has ended. See its result.");

export type ContestProposal = Pick<ContestSettings, "title" | "format"> & {
  [Setting in keyof ContestSettings]?: ContestSettings[Setting] | null;
};

const SETTINGS_OF: Record<Format, (keyof ContestSettings)[]> = {
  chips: ["minutes", "chips", "maxMatches"],
  wins: ["minutes", "maxMatches"],
  "party-bunco": ["sets"],
};

function chosenGames({ format, games }: ContestProposal, offered: readonly Game[]): string[] {
  const fitting = offered.filter(({ forChips }) => forChips || format !== "chips").map(({ id }) => id);
  const choices = format === "party-bunco" ? [PARTY_GAME] : fitting;
  if (!choices.length) throw new Refusal("invalid_request", "This room offers no game that fits that format.");
  const chosen = games?.map((id) => parse(word(choices), id, "invalid_request", 'A game in "games"'));
  return [...new Set(chosen ?? choices)];
}

/** Fills in the defaults. `offered` are the room's games. */
export function readSettings(proposal: ContestProposal, offered: readonly Game[]): ContestSettings {
  const { title, format } = proposal;
  for (const setting of Object.values(SETTINGS_OF).flat()) {
    if (typeof proposal[setting] !== "number" || SETTINGS_OF[format].includes(setting)) continue;
    throw new Refusal("invalid_request", `"${setting}" does not go with the format ${format}. Leave it out.`);
  }
  const isParty = format === "party-bunco";
  const usualLimit = format === "wins" ? USUAL.winsMatches : null;
  return {
    title,
    format,
    games: chosenGames(proposal, offered),
    minutes: isParty ? null : (proposal.minutes ?? USUAL.minutes),
    chips: format === "chips" ? (proposal.chips ?? USUAL.chips) : null,
    maxMatches: proposal.maxMatches === undefined ? usualLimit : proposal.maxMatches,
    sets: isParty ? (proposal.sets ?? USUAL.sets) : null,
    secondsPerMove: proposal.secondsPerMove ?? (isParty ? USUAL.partySecondsPerMove : null),
  };
}
