import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { accountAt } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";

export type Seat = MatchReply["seats"][number];

/** The seats that people took, whether or not the house now plays them. */
export const peopleIn = ({ seats }: MatchReply): Seat[] => seats.filter(({ holder }) => holder === "person");

/** The seats whose players' keys this browser holds, including any who have left. */
export const ownSeatsIn = (match: MatchReply): Seat[] => match.seats.filter(({ name }) => accountAt(match, name));

/** The accounts of `ownSeatsIn`. */
export const ownAccountsIn = (match: MatchReply): Account[] =>
  match.seats.flatMap(({ name }) => accountAt(match, name) ?? []);
