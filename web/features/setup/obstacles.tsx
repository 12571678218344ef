import type { JSX } from "preact";
import { unaddedName } from "../../common/name-form.tsx";
import TopUp from "../../common/top-up.tsx";
import { chosenName, profileOf } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { type Listing, offeredGames } from "../../state/listings.ts";
import { ask } from "../../ui/dialog.tsx";
import { Name } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { choose, planFor } from "./plan.ts";

/** Tells a player who has no chips for `game` what they can play. Each link selects that player. */
export function NoChips({ account, game }: { account: Account; game: Listing }): JSX.Element {
  const { name } = account;
  const free = offeredGames.value.filter(({ forChips }) => !forChips);
  const playFriendly = (): void => {
    chosenName.value = name;
    choose(game, { friendly: true, benched: planFor(game).benched.filter((each) => each !== name) });
  };
  const playFree = (other: Listing): void => {
    chosenName.value = name;
    choose(other, { company: "house" });
  };
  return (
    <section class="notice stack tight" aria-label={`Free games for ${name}`}>
      <p>
        <Name>{name}</Name> has no chips left to bid.
      </p>
      <TopUp account={account} />
      <p>These are free:</p>
      <div class="row fill">
        {game.offered && (
          <a class="button" href={`#/play/${game.id}`} onClick={playFriendly}>
            Friendly {game.name}
          </a>
        )}
        {free.map((other) => (
          <a key={other.id} class="button" href={`#/play/${other.id}`} onClick={() => playFree(other)}>
            {other.name}
          </a>
        ))}
      </div>
    </section>
  );
}

export const isInMatch = (account: Account): boolean => !!profileOf(account)?.matchId;

export function InMatch({ account }: { account: Account }): JSX.Element {
  return (
    <p class="notice">
      <Name>{account.name}</Name> can play one match at a time.{" "}
      <a href={`#/match/${profileOf(account)?.matchId}`}>Finish or leave the other one</a> first.
    </p>
  );
}

/** Whether to go ahead. It asks first if a name has been typed into "New player's name" but not added. */
export async function confirmUnadded(): Promise<boolean> {
  const name = unaddedName.peek();
  const text = 'That name is typed, but not added. To give it a seat, go back and press "Add player".';
  return !name || ask({ title: `Start without ${isolated(name)}?`, text, yes: "Start anyway", no: "Go back" });
}
