import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { costlyChoices } from "../../../shared/coach/hints.ts";
import { MEASURES } from "../../../shared/coach/measures.ts";
import {
  type FinishedMatch,
  inTenths,
  type Review,
  type ReviewStep,
  reviewOf,
  stepsInTenths,
} from "../../../shared/coach/review.ts";
import { betterMove, signed, verdictOn } from "../../../shared/coach/wording.ts";
import { upTo } from "../../../shared/engine/numbers.ts";
import type { MatchEvent } from "../../../shared/engine/story.ts";
import { counted } from "../../../shared/engine/words.ts";
import { queryString } from "../../client/api.ts";
import { place } from "../../client/router.ts";
import { useLoad } from "../../client/use-live.ts";
import { accountAt } from "../../state/accounts.ts";
import { Choice } from "../../ui/choice.tsx";
import { Name, Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { NumberTable } from "../../ui/number-table.tsx";
import { ReviewChart } from "./review-chart.tsx";
import { study } from "./study.ts";
import "./review.css";

/** How many of the worst choices are listed. The rest are in a collapsed section. */
const COSTLIEST = 3;

interface ReviewProps {
  match: MatchReply;
  story: readonly MatchEvent[];
  /** The number of the move that a replay is showing. */
  shown?: number;
  /** The seat to review at first. By default, that of a player at this screen. */
  firstSeat?: number;
  onSeat?: (seat: number) => void;
}

/** Splits the result into the start, choices and luck. `rival` names the seat whose choices also counted, if any. */
function SplitTable({ review, rival }: { review: Review; rival?: string }): JSX.Element {
  const { headings, scale, sign } = MEASURES[review.measure];
  const split = inTenths(review);
  const row = (heading: JSX.Element | string, figure: string): JSX.Element => (
    <tr>
      <th scope="row">{heading}</th>
      <td class="number">{figure}</td>
    </tr>
  );
  const rivals = (
    <>
      Given away by <Name>{rival}</Name>
    </>
  );
  return (
    <table class="split">
      <caption class="unseen">How the result came about</caption>
      <tbody>
        {row(headings.start, (split.start / 10).toFixed(1) + sign)}
        {row("Choices", signed(split.choices) + sign)}
        {rival !== undefined && row(rivals, signed(split.rival) + sign)}
        {row("Luck", signed(split.luck) + sign)}
      </tbody>
      <tfoot>{row(headings.result(review.result), (review.result * scale).toFixed(1) + sign)}</tfoot>
    </table>
  );
}

/** The chart's numbers as a table. */
function StepTable({ review, seats }: { review: Review; seats: MatchReply["seats"] }): JSX.Element {
  const { figure, subject, headings } = MEASURES[review.measure];
  const hasRival = review.steps.some(({ seat }) => seat !== review.steps[0]?.seat);
  const rows = stepsInTenths(review).map(({ choice, luck }, index) => {
    const step = review.steps[index] as ReviewStep;
    const move = (
      <>
        {step.made && `${step.move}. `}
        {hasRival && <Name>{seats[step.seat]?.name}</Name>}
        {hasRival && <br />}
        {step.made?.label ?? "not playing on"}
      </>
    );
    return [move, signed(choice), signed(luck), figure(step.after)];
  });
  const caption = `What each choice and its dice did to the ${subject}`;
  return (
    <NumberTable class="steps" caption={caption} columns={["Move", "Choice", "Luck", headings.column]} rows={rows} />
  );
}

function whenOf({ move, made }: ReviewStep): string {
  if (made) return `Move ${move}`;
  return move > 1 ? `After move ${move - 1}` : "At the start";
}

function MoveLink({ step, matchId }: { step: ReviewStep; matchId: string }): JSX.Element {
  const report = place.value.query.get("report");
  const href = `#/replay/${matchId}${queryString({ step: step.move, seat: step.seat, report })}`;
  // A link to the present address does nothing by itself.
  return (
    <a href={href} onClick={() => location.hash === href && scrollTo(0, 0)}>
      {whenOf(step)}
    </a>
  );
}

interface CostsProps {
  matchId: string;
  measure: Review["measure"];
}

function Cost({ step, matchId, measure }: CostsProps & { step: ReviewStep }): JSX.Element {
  const { made, best, byHouse, choice } = step;
  const { amount } = MEASURES[measure];
  return (
    <li>
      <MoveLink step={step} matchId={matchId} />
      {byHouse && ", by the house"}: {made?.label ?? "not playing on"} cost <b class="bad">{amount(-choice)}</b>.
      {made && best && <small>{betterMove(best, made)}</small>}
    </li>
  );
}

function Costs({ steps, ...props }: CostsProps & { steps: ReviewStep[] }): JSX.Element {
  return (
    <ul class="costs">
      {steps.map((step) => (
        <Cost key={step.move} step={step} {...props} />
      ))}
    </ul>
  );
}

function Findings({
  match,
  played,
  shown,
  firstSeat,
  onSeat,
}: Omit<ReviewProps, "story"> & { played: FinishedMatch }): JSX.Element | null {
  const { id, seats } = match;
  const people = seats.flatMap(({ holder }, seat) => (holder === "person" ? seat : []));
  const own = people.filter((seat) => accountAt(match, seats[seat]?.name));
  // Points are each seat's own, so the house's luck is worth a look too.
  const offered = match.scores ? upTo(seats.length) : people;
  const [seat, setSeat] = useState(offered.find((each) => each === firstSeat) ?? own[0] ?? people[0] ?? 0);
  const review = reviewOf(played, seat);
  if (!review) return null;

  const { measure } = review;
  const { amount, scale } = MEASURES[measure];
  const who = own.length === 1 && own[0] === seat ? "You" : isolated(seats[seat]?.name);
  const costly = costlyChoices(review.steps, seat);
  const rest = costly.slice(COSTLIEST);
  return (
    <section class="card stack tight review">
      <h2>The coach's review</h2>
      <p class="lead" aria-live="polite">
        <Sentence>{verdictOn(review, seat, who)}</Sentence>
      </p>
      {offered.length > 1 && (
        <Choice
          legend="Review of"
          options={offered.map((each) => [each, <Name key={each}>{seats[each]?.name}</Name>] as const)}
          value={seat}
          onChange={(chosen) => {
            setSeat(chosen);
            onSeat?.(chosen);
          }}
        />
      )}
      <ReviewChart review={review} costly={costly} shown={shown} />
      <SplitTable review={review} rival={measure === "chance" ? seats[1 - seat]?.name : undefined} />
      {measure === "chance" && <small>Choices and luck are sums over the moves, so they can pass 100%.</small>}
      {costly.length > 0 ? (
        <>
          <h3>Choices that cost something</h3>
          <Costs steps={costly.slice(0, COSTLIEST)} matchId={id} measure={measure} />
        </>
      ) : (
        <p>
          {review.choices < 0
            ? `No choice cost as much as ${amount(0.1 / scale)}.`
            : "No move could have been chosen better."}
        </p>
      )}
      {rest.length > 0 && (
        <details>
          <summary>{counted(rest.length, "smaller mistake")}</summary>
          <Costs steps={rest} matchId={id} measure={measure} />
        </details>
      )}
      <details>
        <summary>The chart as a table</summary>
        <StepTable review={review} seats={seats} />
      </details>
    </section>
  );
}

/**
 * The coach's review of a finished match: how much was choice and how much luck. Renders nothing if it cannot be exact.
 */
export default function CoachReview({ story, ...props }: ReviewProps): JSX.Element | null {
  const { match } = props;
  const { value: played, error, retry } = useLoad(() => study(match, story), [match.id]);
  if (played) return <Findings {...props} played={played} />;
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
