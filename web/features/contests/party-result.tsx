import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { counted } from "../../../shared/engine/words.ts";
import { Heading } from "../../common/heading.tsx";
import { Confetti } from "../../games/party-bunco/art.tsx";
import { accountAt } from "../../state/accounts.ts";
import { Name } from "../../ui/name.tsx";
import { labLink } from "../dice-lab/subject.ts";
import { Names, PartyStandings, PastRounds } from "./party-lists.tsx";
import { placeOf } from "./party-seating.ts";

function Award({ title, names }: { title: string; names: string[] }): JSX.Element | null {
  if (!names.length) return null;
  return (
    <section class="card stack tight">
      <h2>{title}</h2>
      <Names names={names} />
    </section>
  );
}

export function PartyResult({ contest }: { contest: ContestReply }): JSX.Element {
  const { title, standings, unranked, party } = contest;
  const winners = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const most = (figure: "buncos" | "losses"): number => Math.max(...standings.map((row) => row[figure] ?? 0));
  return (
    <div class="stack narrow">
      <Heading>{title}</Heading>
      {winners.length > 0 && (
        <section class="card stack tight result won party-winners">
          <h2>{winners.length > 1 ? "The night's winners" : "The night's winner"}</h2>
          <Names names={winners} />
          {standings
            .filter(({ name }) => accountAt(contest, name))
            .map(({ name, score, played }) => (
              <p key={name}>
                <Name>{name}</Name> is <b>{placeOf(contest, name)}</b> of {standings.length}, with {score} of{" "}
                {counted(played, "round")} won.
              </p>
            ))}
        </section>
      )}
      <Award title={`Most Buncos: ${most("buncos")}`} names={party?.mostBuncos ?? []} />
      <Award title={`Most losses: ${most("losses")}`} names={party?.mostLosses ?? []} />
      <PartyStandings contest={contest} />
      {contest.startedAt && <Award title="Not ranked: no throw of their own" names={unranked} />}
      <PastRounds contest={contest} />
      <a class="button" href={labLink({ room: contest.room, contest: contest.id })}>
        Its dice in the lab
      </a>
      <a class="button" href="#/">
        Back to the games
      </a>
      {winners.length > 0 && <Confetti />}
    </div>
  );
}
