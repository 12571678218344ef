import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { BodyOf } from "../../../shared/api/routes/index.ts";
import { type ApiError, call, codeOf } from "../../client/api.ts";
import { newSecret } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { remember } from "../../state/match-memory.ts";
import { readMatch } from "../matches/load.ts";

export interface Bidder {
  account: Account;
  /** As typed: the hall reads it, and says what is wrong with it. */
  bid: string | undefined;
}

type Proposal = Omit<BodyOf<"POST /api/matches">, "bid" | "requestId">;

const leftHere = new Set<string>();

export function noteLeaving(id: string, name: string): void {
  leftHere.add(`${id} ${name}`);
}

/** Whether the player gave up their seat on this page, and was not turned away. */
export const hasLeftHere = (id: string, name: string): boolean => leftHere.has(`${id} ${name}`);

/** Leaves a table only while that is free. If it has started, gives the match with the player still in it. */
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

export const seatHouse = (id: string, { token }: Account): Promise<MatchReply> =>
  call("POST /api/matches/{id}/seats", { id, token, body: { house: true } });

/** Seats everyone at this screen, or nobody: a refusal cancels the match, which costs nothing before its start. */
export async function openMatch(bidders: Bidder[], proposal: Proposal, withHouse: boolean): Promise<MatchReply> {
  const [host, ...guests] = bidders as [Bidder, ...Bidder[]];
  let asking = host;
  let match: MatchReply | undefined;
  try {
    const body = { ...proposal, bid: host.bid, requestId: newSecret() };
    match = await call("POST /api/matches", { token: host.account.token, body });
    remember(match, host.account.name);
    for (asking of guests) match = await takeSeat(match.id, asking);
    return withHouse && match.status === "waiting" ? await seatHouse(match.id, host.account) : match;
  } catch (error) {
    const failure = error as ApiError;
    if (match && failure.refused) await leaveTable(match, host.account);
    if (guests.length && codeOf(error) === "invalid_bid")
      failure.message = `${asking.account.name}: ${failure.message}`;
    throw failure;
  }
}
