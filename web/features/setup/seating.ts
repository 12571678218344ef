import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { BodyOf } from "../../../shared/api/routes/index.ts";
import { call, codeOf, isRefusal } from "../../client/api.ts";
import { newSecret } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { readMatch } from "../../state/match-feed.ts";
import { forgetSeated, noteSeated, remember, satHere } from "../../state/match-memory.ts";

export interface Bidder {
  account: Account;
  /** As typed. The server parses it, and says what is wrong with it. */
  bid: string | undefined;
}

type Proposal = Omit<BodyOf<"POST /api/matches">, "bid" | "guests" | "house" | "requestId">;

const leftHere = new Set<string>();

export function noteLeaving(id: string, name: string): void {
  leftHere.add(`${id} ${name}`);
}

/** Tells a player who gave up their seat on this page from one who was turned away. */
export const hasLeftHere = (id: string, name: string): boolean => leftHere.has(`${id} ${name}`);

export async function takeSeat(id: string, { account, bid }: Bidder): Promise<MatchReply> {
  const wasSeated = satHere(id, account.name);
  // A push may start the match before the reply comes, and by then the hands at this screen must be covered.
  noteSeated(id, account.name);
  const match = await call("POST /api/matches/{id}/seats", { id, token: account.token, body: { bid } }).catch(
    (error) => {
      if (codeOf(error) === "already_seated") return readMatch(id);
      // After any other failure, they may have the seat all the same.
      if (isRefusal(error) && !wasSeated) forgetSeated(id, account.name);
      throw error;
    },
  );
  leftHere.delete(`${id} ${account.name}`);
  remember(match, account.name);
  return match;
}

const asGuest = ({ account, bid }: Bidder): { key: string; bid?: string } => ({ key: account.token, bid });

function rememberAll(match: MatchReply, bidders: Bidder[]): MatchReply {
  for (const { account } of bidders) remember(match, account.name);
  return match;
}

/** Seats everyone at this screen, or nobody. With `house`, a rematch that they open waits for no one else. */
export async function joinRematch(id: string, bidders: Bidder[], house: boolean): Promise<MatchReply> {
  const [{ account, bid }, ...guests] = bidders as [Bidder, ...Bidder[]];
  const body = { bid, guests: guests.map(asGuest), house };
  return rememberAll(await call("POST /api/matches/{id}/rematch", { id, token: account.token, body }), bidders);
}

/** Sits at a contest's next free table. Asking twice gives the same table, so `call` can safely retry. */
export async function findTable(
  id: string,
  game: string,
  seats: number,
  { account, bid }: Bidder,
): Promise<MatchReply> {
  const match = await call("POST /api/contests/{id}/tables", { id, token: account.token, body: { game, seats, bid } });
  remember(match, account.name);
  return match.events.length === match.seq ? match : readMatch(match.id);
}

/** Fills the free seats with the house, which starts the match. */
export const seatHouse = (id: string, { token }: Account): Promise<MatchReply> =>
  call("POST /api/matches/{id}/seats", { id, token, body: { house: true } });

/** Seats everyone at this screen, or nobody. With `house`, the house takes the other seats. */
export async function openMatch(bidders: Bidder[], proposal: Proposal, house: boolean): Promise<MatchReply> {
  const [{ account, bid }, ...guests] = bidders as [Bidder, ...Bidder[]];
  const body = { ...proposal, bid, guests: guests.map(asGuest), house, requestId: newSecret() };
  return rememberAll(await call("POST /api/matches", { token: account.token, body }), bidders);
}
