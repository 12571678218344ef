import type { ComponentChildren, JSX } from "preact";
import type { StandingReply } from "../../../shared/api/replies/contests.ts";
import { FittedName } from "./fitted.tsx";
import { usePage } from "./paging.ts";
import { Ranking } from "./ranking.tsx";

const NAMES_ON_A_STEP = 6;
const NAMES_ON_AN_AWARD = 3;
const CONFETTI_PIECES = 70;
/** Multiples of the golden ratio scatter the confetti evenly, with no visible pattern. */
const GOLDEN = 0.618034;

export function BigScreenConfetti(): JSX.Element {
  return (
    <div class="big-screen-confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i key={piece} style={{ "--across": piece / CONFETTI_PIECES, "--down": (piece * piece * GOLDEN) % 1 }} />
      ))}
    </div>
  );
}

/** Shows at most `most` names at a time, and pages through the rest. */
function Names({ names, most }: { names: string[]; most: number }): JSX.Element {
  return (
    <ul class={names.length > 2 ? "many" : undefined}>
      {usePage(names, most).map((name, row) => (
        <li key={row}>
          <FittedName>{name}</FittedName>
        </li>
      ))}
    </ul>
  );
}

/** A format's extra prize, shown below the podium. Empty if nobody has won it. */
export function BigScreenAward({ title, names }: { title: string; names: string[] }): JSX.Element | null {
  if (!names.length) return null;
  return (
    <section class="big-screen-panel">
      <h2>{names.length > 1 ? `${title}, shared by ${names.length}` : title}</h2>
      <Names names={names} most={NAMES_ON_AN_AWARD} />
    </section>
  );
}

interface PodiumProps<Row> {
  standings: Row[];
  /** A score in words, for its step. */
  describe: (standing: Row) => ComponentChildren;
  /** Leaves the scores out of the ranking, for a format whose places do not follow from them. */
  hidesScores?: boolean;
  /** Awards to show below the steps. */
  children?: ComponentChildren;
}

/** A finished contest: the first three places on steps, beside the whole ranking. */
export function Podium<Row extends StandingReply>(props: PodiumProps<Row>): JSX.Element {
  const { standings, describe, hidesScores, children } = props;
  if (!standings.length) return <h2 class="big-screen-message">It is over, and nobody played.</h2>;
  const steps = [1, 2, 3].map((step) => standings.filter(({ place }) => place === step));
  return (
    <div class="big-screen-result">
      <BigScreenConfetti />
      <div>
        <ol class="big-screen-podium">
          {steps.map(
            (sharing) =>
              sharing[0] && (
                <li key={sharing[0].place} class="big-screen-step" data-place={sharing[0].place}>
                  <Names names={sharing.map(({ name }) => name)} most={NAMES_ON_A_STEP} />
                  <p>
                    <b>{sharing[0].place}</b>
                    {describe(sharing[0])}
                    {sharing.length > 1 && <small>{sharing.length} tied</small>}
                  </p>
                </li>
              ),
          )}
        </ol>
        {children && <div class="big-screen-awards">{children}</div>}
      </div>
      <Ranking rows={hidesScores ? standings.map(({ place, name }) => ({ place, name })) : standings} />
    </div>
  );
}
