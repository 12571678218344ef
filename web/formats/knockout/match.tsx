import type { ComponentProps, JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { PairingReply } from "../../../shared/formats/knockout/reply.ts";
import { readAsMember } from "../../client/reading.ts";
import { useLoad } from "../../client/use-live.ts";
import { awaitsStart } from "../../features/contests/awaits-start.ts";
import type { FormatScreens, Ruling } from "../../features/contests/format.ts";
import { useContest } from "../../features/contests/live.ts";
import { accountAt } from "../../state/accounts.ts";
import { Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import {
  type KnockoutContest,
  type KnockoutProps,
  pairingsIn,
  roundName,
  roundTitle,
  tablesAt,
  winnerOf,
} from "./knockout.ts";
import { Prospect, WhenNext } from "./news.tsx";

interface Fixture {
  round: number;
  pairing: PairingReply;
  /** The match that follows this one, if this was drawn. */
  replayId?: string | null;
  isReplay: boolean;
}

function fixtureOf(contest: KnockoutContest, { id }: MatchReply): Fixture | undefined {
  const { round = 0, table = 0 } = contest.tables.find(({ matchId }) => matchId === id) ?? {};
  const pairing = pairingsIn(contest.bracket, round).find(({ tables }) => tables.includes(table));
  if (!pairing) return;
  const index = pairing.tables.indexOf(table);
  return { round, pairing, replayId: tablesAt(contest, round, pairing)[index + 1]?.matchId, isReplay: index > 0 };
}

/** Says who goes through, if just one of the two has left. The contest knows that only when the match is over. */
function describeConcession({ seats }: MatchReply): string | undefined {
  const [stayer, other] = seats.filter(({ left, holder }) => !left && holder === "person");
  const leaver = seats.find(({ left }) => left);
  if (!stayer || other) return;
  return `${leaver ? isolated(leaver.name) : "The opponent"} has left, so ${isolated(stayer.name)} goes through, however this match ends.`;
}

function During({ match }: { match: MatchReply }): JSX.Element {
  const id = match.contest as string;
  // Read once, or every table's end would have every other table's phones read it again.
  const contest = useLoad(() => readAsMember("GET /api/contests/{id}", { id }), [id]).value as
    | KnockoutContest
    | undefined;
  const fixture = contest && fixtureOf(contest, match);
  const concession = describeConcession(match);
  return (
    <>
      <p class="row knockout-fixture">
        <a href={`#/contest/${id}`}>‹ Back to the knockout</a>
        {fixture && <b>{fixture.isReplay ? "After a draw" : roundTitle(contest.bracket, fixture.round)}</b>}
      </p>
      {concession && (
        <p class="notice" role="status">
          <Sentence>{concession}</Sentence>
        </p>
      )}
    </>
  );
}

function describeOutcome(
  { bracket, status }: KnockoutContest,
  { round, pairing, replayId }: Fixture,
): string | undefined {
  if (replayId) return "Nobody goes through yet: the match is played again.";
  if (!pairing.outcome) return status === "finished" ? "The knockout was ended before this was decided." : undefined;
  const winner = winnerOf(pairing);
  if (!winner) return "Both have left, so nobody goes through.";
  const loser = isolated(pairing.names.find((name) => name !== winner) ?? "");
  const gain = round < bracket.rounds ? `goes through to ${roundName(bracket, round + 1)}` : "wins the knockout";
  const reasons: Partial<Record<string, string>> = {
    left: `${loser} left, and so is out.`,
    walkover: `${loser} left, and so is out.`,
    absent: `${loser} made no move, and so is out.`,
    draw: `After so many draws, the order of the bracket puts ${loser} out.`,
  };
  return `${isolated(winner)} ${gain}. ${reasons[pairing.outcome] ?? `${loser} is out.`}`;
}

/** Undefined if the match's own result is what counts. */
function overrule({ bracket, status }: KnockoutContest, { round, pairing, replayId }: Fixture): Ruling["overruled"] {
  if (replayId || pairing.outcome === "won") return;
  if (!pairing.outcome) return status === "finished" ? { headline: "This match decides nothing" } : undefined;
  const winner = winnerOf(pairing);
  if (!winner) return { headline: "Nobody goes through" };
  return { headline: `${isolated(winner)} ${round < bracket.rounds ? "goes through" : "is the champion"}!`, winner };
}

function Outcome({ contest, fixture, match }: KnockoutProps & { fixture: Fixture; match: MatchReply }): JSX.Element {
  const stillHere = contest.bracket.stillIn.filter(
    (name) => fixture.pairing.names.includes(name) && accountAt(match, name),
  );
  const goingOn = contest.status === "playing" && fixture.pairing.outcome ? stillHere : [];
  return (
    <div class="notice stack tight" role="status">
      <b>
        <Sentence>
          {describeOutcome(contest, fixture) ?? describeConcession(match) ?? "Waiting for the result…"}
        </Sentence>
      </b>
      {goingOn.map((name) => (
        <Prospect key={name} contest={contest} name={name} />
      ))}
      {goingOn.length > 0 && <WhenNext contest={contest} />}
      {fixture.replayId && (
        <a class="button primary" href={`#/match/${fixture.replayId}`}>
          Go to the new match
        </a>
      )}
    </div>
  );
}

function After({ match, children: resultWith }: ComponentProps<FormatScreens["match"]["After"]>): JSX.Element {
  const contest = useContest(match.contest as string, {}, awaitsStart).value as KnockoutContest | undefined;
  const fixture = contest && fixtureOf(contest, match);
  if (!fixture) return resultWith({});
  return resultWith({
    news: <Outcome contest={contest} fixture={fixture} match={match} />,
    overruled: overrule(contest, fixture),
  });
}

export default { During, After } satisfies FormatScreens["match"];
