import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { inTenths, type Review, stepInTenths } from "../../../shared/coach/review.ts";
import { percent, signed } from "../../../shared/coach/wording.ts";
import { Name } from "../../ui/name.tsx";

type Seats = MatchReply["seats"];

/** `rival` is the other seat's name, if there is one. */
export function SplitTable({ review, rival }: { review: Review; rival?: string }): JSX.Element {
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
        {row("Chance at the start", `${(split.start / 10).toFixed(1)}%`)}
        {row("Choices", `${signed(split.choices)}%`)}
        {rival !== undefined && row(rivals, `${signed(split.rival)}%`)}
        {row("Luck", `${signed(split.luck)}%`)}
      </tbody>
      <tfoot>{review.won ? row("Won", "100.0%") : row("Lost", "0.0%")}</tfoot>
    </table>
  );
}

/** The figures behind the line. */
export function StepTable({ review: { steps }, seats }: { review: Review; seats: Seats }): JSX.Element {
  const rows = steps.map((step) => ({ ...step, ...stepInTenths(step) }));
  return (
    <table class="steps">
      <caption class="unseen">What each choice and its dice did to the chance of winning</caption>
      <thead>
        <tr>
          <th scope="col">Move</th>
          {["Choice", "Luck", "Chance"].map((heading) => (
            <th key={heading} scope="col" class="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ beat, seat, made, choice, luck, after }) => (
          <tr key={beat}>
            <th scope="row">
              {beat}. {seats.length > 1 && <Name among={seats}>{seats[seat]?.name}</Name>}
              {seats.length > 1 && <br />}
              {made?.label ?? "not playing on"}
            </th>
            <td class="number">{signed(choice)}</td>
            <td class="number">{signed(luck)}</td>
            <td class="number">{percent(after)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
