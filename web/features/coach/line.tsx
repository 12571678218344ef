import type { JSX } from "preact";
import type { Review, Step } from "../../../shared/coach/review.ts";
import { percent } from "../../../shared/coach/wording.ts";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 150, 40, 10];

interface LineProps {
  review: Review;
  /** The choices to mark. */
  costly: Step[];
  /** The beat that a replay is showing. */
  shown?: number;
}

/** The chance of winning, move by move. A choice is a step straight down, and the dice are the slope after it. */
export function Line({ review: { start, steps }, costly, shown }: LineProps): JSX.Element {
  const x = (place: number): number => LEFT + (place * (WIDTH - LEFT - MARGIN)) / Math.max(1, steps.length);
  const y = (chance: number): number => HEIGHT - MARGIN - chance * (HEIGHT - 2 * MARGIN);
  const chosen = ({ after, luck }: Step): number => y(after - luck);
  const line = `M${x(0)} ${y(start)}${steps.map((step, place) => `V${chosen(step)}L${x(place + 1)} ${y(step.after)}`).join("")}`;
  const chances = [start, ...steps.slice(0, -1).map(({ after }) => after)];
  const [low, high] = [Math.min(...chances), Math.max(...chances)];
  const label = `The chance of winning began at ${percent(start)}, and ran between ${percent(low)} and ${percent(high)} before the last move.`;
  const cursor = shown === undefined ? undefined : steps.filter(({ beat }) => beat <= shown).length;
  return (
    <figure>
      <svg class="art chance-line" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        {[0, 0.5, 1].map((level) => (
          <g key={level}>
            <path class="level" d={`M${LEFT} ${y(level)}H${WIDTH - MARGIN}`} />
            <text x={LEFT - 7} y={y(level) + 4}>{`${level * 100}%`}</text>
          </g>
        ))}
        {cursor !== undefined && <path class="cursor" d={`M${x(cursor)} 2V${HEIGHT - 2}`} />}
        <path class="course" d={line} />
        {costly.map((step) => {
          const place = steps.indexOf(step);
          return (
            <g key={step.beat} class="cost">
              <path d={`M${x(place)} ${y(chances[place] as number)}V${chosen(step)}`} />
              <circle cx={x(place)} cy={chosen(step)} r="3.5" />
            </g>
          );
        })}
      </svg>
      <figcaption>
        <small>
          The chance of winning, move by move.{costly.length > 0 && " A ring marks a choice that cost something."}
        </small>
      </figcaption>
    </figure>
  );
}
