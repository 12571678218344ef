import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { type Played, reviewOf, type Step } from "../../../shared/coach/review.ts";
import { percent, verdictOn } from "../../../shared/coach/wording.ts";
import { Catalogue } from "../../../shared/engine/catalogue.ts";
import { reenact } from "../../../shared/engine/check.ts";
import type { MatchEvent } from "../../../shared/engine/story.ts";
import { counted } from "../../../shared/engine/words.ts";
import { useLoad } from "../../client/load.ts";
import { accountAt } from "../../state/accounts.ts";
import { listingOf } from "../../state/listings.ts";
import { Choice } from "../../ui/choice.tsx";
import { Name, Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/names.ts";
import { ask } from "./ask.ts";
import { Line } from "./line.tsx";
import { SplitTable, StepTable } from "./tables.tsx";
import "./review.css";

/** The rest of the costly choices are folded away. */
const COSTLIEST = 3;

interface ReviewProps {
  match: MatchReply;
  story: readonly MatchEvent[];
  /** The beat that a replay is showing. */
  shown?: number;
}

/** The hall sends only a match's latest views, so all of them are worked out again from the rules. */
async function study(match: MatchReply, story: ReviewProps["story"]): Promise<Played | null> {
  const rules = await listingOf(match.game).loadRules?.();
  const game = rules && new Catalogue([rules.default]).find(match.game, match.gameRules);
  if (!game) return null;
  const { events, beats, play } = reenact(game, match, story);
  if (play.turn !== null) return null;
  const { advice, oneWinner } = await ask(match, beats);
  return match.seatCount === 1 || oneWinner ? { events, beats, advice, winners: match.winners } : null;
}

function Costs({ steps, matchId }: { steps: Step[]; matchId: string }): JSX.Element {
  return (
    <ul class="costs">
      {steps.map(({ beat, made, best, byHouse, choice }) => (
        <li key={beat}>
          <a href={`#/replay/${matchId}?step=${beat - 1}`}>Move {beat}</a>
          {byHouse && ", by the house"}: {made?.label ?? "not playing on"} cost <b class="bad">{percent(-choice)}</b>.
          {made && best && (
            <small>
              Better was {best.label}: {percent(best.chance)} to win, against {percent(made.chance)}.
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}

function Findings({ match, played, shown }: Omit<ReviewProps, "story"> & { played: Played }): JSX.Element | null {
  const { id, seats } = match;
  const people = seats.flatMap(({ holder }, seat) => (holder === "person" ? seat : []));
  const own = people.filter((seat) => accountAt(match, seats[seat]?.name));
  const [seat, setSeat] = useState(own[0] ?? people[0] ?? 0);
  const review = reviewOf(played, seat);
  if (!review) return null;

  const who = own.length === 1 && own[0] === seat ? "You" : isolated(seats[seat]?.name);
  const costly = review.steps
    .filter((step) => step.seat === seat && step.choice < 0)
    .sort((one, other) => one.choice - other.choice);
  const rest = costly.slice(COSTLIEST);
  return (
    <section class="card stack tight review">
      <h2>The coach's review</h2>
      <p class="lead" aria-live="polite">
        <Sentence>{verdictOn(review, seat, who)}</Sentence>
      </p>
      {people.length > 1 && (
        <Choice
          legend="Review of"
          options={people.map((each) => [each, <Name key={each}>{seats[each]?.name}</Name>] as const)}
          value={seat}
          onChange={setSeat}
        />
      )}
      <Line review={review} costly={costly} shown={shown} />
      <SplitTable review={review} rival={seats[1 - seat]?.name} />
      {costly.length > 0 ? (
        <>
          <h3>Choices that cost something</h3>
          <Costs steps={costly.slice(0, COSTLIEST)} matchId={id} />
        </>
      ) : (
        <p>No move could have been chosen better.</p>
      )}
      {rest.length > 0 && (
        <details>
          <summary>{counted(rest.length, "smaller one")}</summary>
          <Costs steps={rest} matchId={id} />
        </details>
      )}
      <details>
        <summary>The line as a table</summary>
        <StepTable review={review} seats={seats} />
      </details>
    </section>
  );
}

/** A finished match, told apart into its start, its choices and its luck. Nothing, where that cannot be exact. */
export default function Review({ match, story, shown }: ReviewProps): JSX.Element | null {
  const { value: played, error, retry } = useLoad(() => study(match, story), [match.id]);
  if (played) return <Findings match={match} played={played} shown={shown} />;
  if (!error) return null;
  return (
    <div class="notice row">
      <p class="grow">The coach's review did not load.</p>
      <button type="button" onClick={retry}>
        Ask the coach again
      </button>
    </div>
  );
}
