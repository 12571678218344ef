import type { MatchReply } from "../../shared/api/replies/matches.ts";
import { go } from "../client/router.ts";
import { stored } from "../client/storage.ts";
import { storedByRoom } from "./room.ts";

const REMEMBERED = 100;

/** Each match's commitment as first seen, while its seed was still secret. */
const commitments = stored<{ id: string; commitment: string }[]>("matches", []);
// Version 1 kept names there too.
commitments.value = commitments.value.map(({ id, commitment }) => ({ id, commitment }));

/** Who sat down or moved at this screen. Holding a key is not enough: its player may be on their phone. */
const seated = storedByRoom<{ id: string; name: string }[]>("seated", []);
let justOpened: MatchReply | undefined;

export const isOpen = ({ status }: MatchReply): boolean => status === "waiting" || status === "playing";

export const commitmentSeen = (id: string): string | undefined =>
  commitments.peek().find((each) => each.id === id)?.commitment;

export const satHere = (id: string, name: string): boolean =>
  seated.peek().some((each) => each.id === id && each.name === name);

/** Remembers an open match's commitment, and with `name` who plays it here. */
export function remember(match: MatchReply, name?: string): void {
  const { id, commitment } = match;
  if (!isOpen(match)) return;
  if (!commitmentSeen(id)) commitments.value = [{ id, commitment }, ...commitments.peek()].slice(0, REMEMBERED);
  if (name && !satHere(id, name)) seated.value = [{ id, name }, ...seated.peek()].slice(0, REMEMBERED);
}

/** Goes to a match that was just opened, which then needs no reading. */
export function enterMatch(match: MatchReply): void {
  justOpened = match;
  go(`#/match/${match.id}`);
}

export function takeJustOpened(id: string): MatchReply | undefined {
  const match = justOpened;
  justOpened = undefined;
  return match?.id === id && match.events.length === match.seq ? match : undefined;
}
