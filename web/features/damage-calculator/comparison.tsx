import type { JSX } from "preact";
import { type Blow, damageOf } from "../../../shared/games/damage.ts";
import { DamageSum } from "../../kit/damage-sum.tsx";

interface ComparisonProps {
  kept: Blow;
  blow: Blow;
}

function differenceOf({ kept, blow }: ComparisonProps): string {
  const more = damageOf(blow) - damageOf(kept);
  if (!more) return "Both blows deal the same damage.";
  return `This blow deals ${Math.abs(more)} ${more > 0 ? "more" : "less"} than the kept one.`;
}

/** A blow that was kept, against the one on the dials. */
export function Comparison(props: ComparisonProps): JSX.Element {
  const { kept } = props;
  return (
    <section class="felt stack tight working" aria-label="The kept blow">
      <h2>The kept blow</h2>
      <DamageSum {...kept} damage={damageOf(kept)} />
      <p role="status">{differenceOf(props)}</p>
    </section>
  );
}
