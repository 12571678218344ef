import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { accountAt, accounts, current } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";

/** The players at this screen who are members of a contest's room, whether or not they have joined the contest. */
export const membersHere = (contest: ContestReply): Account[] =>
  accounts.value.filter(({ name }) => accountAt(contest, name));

/** The name to mark as "you" in a contest's standings. */
export const ownNameIn = (contest: ContestReply): string | undefined => accountAt(contest, current.value?.name)?.name;
