import type { JSX } from "preact";
import { NameForm } from "../../common/name-form.tsx";
import TopUp from "../../common/top-up.tsx";
import { accounts } from "../../state/accounts.ts";
import type { Listing } from "../../state/listings.ts";
import { Check, Choice } from "../../ui/choice.tsx";
import { Name } from "../../ui/name.tsx";
import {
  choose,
  chooseCompany,
  chooseForTable,
  fewestSeats,
  isBroke,
  type Lineup,
  type Plan,
  takesBids,
} from "./plan.ts";

const COMPANIES = [
  ["house", "The house"],
  ["screen", "Friends here"],
  ["link", "Friends by link"],
] as const;

interface CompanyProps {
  game: Listing;
  plan: Plan;
  lineup: Lineup;
}

function ThisScreen({ game, plan, lineup }: CompanyProps): JSX.Element {
  const bench = (name: string, plays: boolean): void =>
    choose(game, { benched: plays ? plan.benched.filter((each) => each !== name) : [...plan.benched, name] });
  return (
    <>
      <fieldset>
        <legend>At this screen</legend>
        {accounts.value.map((account) =>
          takesBids(game, plan) && isBroke(account) ? (
            <div key={account.name} class="stack tight">
              <p class="muted">
                <Name>{account.name}</Name> has no chips left, but can play if the table is friendly.
              </p>
              <TopUp account={account} />
            </div>
          ) : (
            <Check
              key={account.name}
              checked={lineup.players.includes(account)}
              onChange={(plays) => bench(account.name, plays)}
            >
              <Name>{account.name}</Name>
            </Check>
          ),
        )}
        <Check checked={plan.houseFills} onChange={(houseFills) => choose(game, { houseFills })}>
          The house fills the empty seats
        </Check>
      </fieldset>
      {lineup.obstacle && (
        <p class="notice" role="status">
          {lineup.obstacle}
        </p>
      )}
      <NameForm another />
    </>
  );
}

/** Who takes the other seats, in a game that has several. */
export function Company(props: CompanyProps): JSX.Element {
  const { game, plan, lineup } = props;
  const fewest = Math.max(fewestSeats(game, plan), lineup.players.length);
  const hasFreeSeats = plan.company === "screen" ? plan.houseFills : plan.company !== "alone";
  const counts = Array.from({ length: game.maxSeats - fewest + 1 }, (_, extra) => fewest + extra);
  return (
    <>
      <div class="companies">
        <Choice<Plan["company"]>
          legend="Play with"
          options={game.minSeats === 1 ? [["alone", "Just me"], ...COMPANIES] : COMPANIES}
          value={plan.company}
          onChange={(company) => chooseCompany(game, company)}
        />
      </div>
      {plan.company === "screen" && <ThisScreen {...props} />}
      {hasFreeSeats && counts.length > 0 && (
        <Choice
          legend="Seats"
          options={counts.map((count) => [count, count] as const)}
          value={lineup.seats}
          onChange={(seats) => chooseForTable(game, { seats })}
        />
      )}
      {plan.company === "link" && (
        <Check checked={plan.listed} onChange={(listed) => chooseCompany(game, "link", listed)}>
          List it under Tables, for anyone to join
        </Check>
      )}
    </>
  );
}
