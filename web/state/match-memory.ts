import type { MatchReply } from "../../shared/api/replies/matches.ts";
import { go } from "../client/router.ts";
import { stored } from "../client/storage.ts";
import { storedByRoom } from "./room.ts";

const REMEMBERED = 100;

/** Each match's commitment (the hash of its seed) as first seen, for checking the dice once the seed is revealed. */
const commitments = stored<{ id: string; commitment: string }[]>("matches", []);
// Version 1 also stored players' names in this list. This erases them.
commitments.value = commitments.value.map(({ id, commitment }) => ({ id, commitment }));

/** Who sat down or moved at this screen, by match. A stored key does not show that: its player may be on their phone. */
export const seated = storedByRoom<{ id: string; name: string }[]>("seated", []);
let justOpened: MatchReply | undefined;

export const isOpen = ({ status }: MatchReply): boolean => status === "waiting" || status === "playing";

export const commitmentSeen = (id: string): string | undefined =>
  commitments.peek().find((each) => each.id === id)?.commitment;

export const satHere = (id: string, name: string): boolean =>
  seated.value.some((each) => each.id === id && each.name === name);

/** Stores an open match's commitment and, if `name` is given, that this player plays it at this screen. */
export function remember(match: MatchReply, name?: string): void {
  const { id, commitment } = match;
  if (!isOpen(match)) return;
  if (!commitmentSeen(id)) commitments.value = [{ id, commitment }, ...commitments.peek()].slice(0, REMEMBERED);
  if (name) noteSeated(id, name);
}

export function noteSeated(id: string, name: string): void {
  if (!satHere(id, name)) seated.value = [{ id, name }, ...seated.peek()].slice(0, REMEMBERED);
}

export function forgetSeated(id: string, name: string): void {
  seated.value = seated.peek().filter((each) => each.id !== id || each.name !== name);
}

/** Goes to a match that was just opened, and keeps the reply so that the match screen need not read it again. */
export function enterMatch(match: MatchReply): void {
  justOpened = match;
  go(`#/match/${match.id}`);
}

export function takeJustOpened(id: string): MatchReply | undefined {
  const match = justOpened;
  justOpened = undefined;
  return match?.id === id && match.events.length === match.seq ? match : undefined;
}
