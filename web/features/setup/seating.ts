import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { BodyOf } from "../../../shared/api/routes/index.ts";
import { type ApiError, call, codeOf } from "../../client/api.ts";
import { newSecret } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { readMatch } from "../../state/match-feed.ts";
import { remember } from "../../state/match-memory.ts";

export interface Bidder {
  account: Account;
  /** As typed. The server parses it, and says what is wrong with it. */
  bid: string | undefined;
}

type Proposal = Omit<BodyOf<"POST /api/matches">, "bid" | "requestId">;

const leftHere = new Set<string>();

export function noteLeaving(id: string, name: string): void {
  leftHere.add(`${id} ${name}`);
}

/** Whether the player gave up their seat on this page, and was not turned away. */
export const hasLeftHere = (id: string, name: string): boolean => leftHere.has(`${id} ${name}`);

/** Leaves a table only while that is free. If the match has started, returns it with the player still in it. */
async function leaveTable({ id, version }: MatchReply, account: Account): Promise<MatchReply> {
  try {
    return await call("POST /api/matches/{id}/leave", { id, token: account.token, body: { version } });
  } catch (error) {
    if (codeOf(error) !== "stale_version") throw error;
    const match = await readMatch(id);
    return match.status === "waiting" ? leaveTable(match, account) : match;
  }
}

export async function takeSeat(id: string, { account, bid }: Bidder): Promise<MatchReply> {
  const match = await call("POST /api/matches/{id}/seats", { id, token: account.token, body: { bid } }).catch(
    (error) => {
      if (codeOf(error) === "already_seated") return readMatch(id);
      throw error;
    },
  );
  leftHere.delete(`${id} ${account.name}`);
  remember(match, account.name);
  return match;
}

export async function joinRematch(id: string, { account, bid }: Bidder): Promise<MatchReply> {
  const match = await call("POST /api/matches/{id}/rematch", { id, token: account.token, body: { bid } });
  remember(match, account.name);
  return match;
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

/** Seats everyone at this screen, or nobody: a refusal cancels the match, which costs nothing before its start. */
export async function openMatch(bidders: Bidder[], proposal: Proposal, withHouse: boolean): Promise<MatchReply> {
  const [opener, ...guests] = bidders as [Bidder, ...Bidder[]];
  let asking = opener;
  let match: MatchReply | undefined;
  try {
    const body = { ...proposal, bid: opener.bid, requestId: newSecret() };
    match = await call("POST /api/matches", { token: opener.account.token, body });
    remember(match, opener.account.name);
    for (asking of guests) match = await takeSeat(match.id, asking);
    return withHouse && match.status === "waiting" ? await seatHouse(match.id, opener.account) : match;
  } catch (error) {
    const failure = error as ApiError;
    if (match && failure.refused) await leaveTable(match, opener.account);
    if (guests.length && codeOf(error) === "invalid_bid")
      failure.message = `${asking.account.name}: ${failure.message}`;
    throw failure;
  }
}
