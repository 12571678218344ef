import type { JSX } from "preact";
import { MEASURES } from "../../../shared/coach/measures.ts";
import type { Review, ReviewStep } from "../../../shared/coach/review.ts";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 150, 40, 10];

interface ReviewChartProps {
  review: Review;
  /** The choices that cost something, which the chart circles. */
  costly: ReviewStep[];
  /** The number of the move that a replay is showing. */
  shown?: number;
}

/** Charts a review, move by move. A vertical drop is a choice's cost, and the slope after it is the dice. */
export function ReviewChart({ review: { measure, start, steps }, costly, shown }: ReviewChartProps): JSX.Element {
  const { figure, subject, scale, sign, levels: levelsOf } = MEASURES[measure];
  const levels = levelsOf([start, ...steps.flatMap(({ after, luck }) => [after - luck, after])]);
  const [bottom, top] = [Math.min(...levels), Math.max(...levels)];
  const x = (place: number): number => LEFT + (place * (WIDTH - LEFT - MARGIN)) / Math.max(1, steps.length);
  const y = (worth: number): number => HEIGHT - MARGIN - ((worth - bottom) / (top - bottom)) * (HEIGHT - 2 * MARGIN);
  const chosen = ({ after, luck }: ReviewStep): number => y(after - luck);
  const line = `M${x(0)} ${y(start)}${steps.map((step, place) => `V${chosen(step)}L${x(place + 1)} ${y(step.after)}`).join("")}`;
  const worths = [start, ...steps.slice(0, -1).map(({ after }) => after)];
  const [low, high] = [Math.min(...worths), Math.max(...worths)];
  const label = `The ${subject} began at ${figure(start)}, and ran between ${figure(low)} and ${figure(high)} before the last move.`;
  const cursor = shown === undefined ? undefined : steps.filter(({ move }) => move <= shown).length;
  return (
    <figure>
      <svg class="art review-line" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        {levels.map((level) => (
          <g key={level}>
            <path class="level" d={`M${LEFT} ${y(level)}H${WIDTH - MARGIN}`} />
            <text x={LEFT - 7} y={y(level) + 4}>{`${level * scale}${sign}`}</text>
          </g>
        ))}
        {cursor !== undefined && <path class="cursor" d={`M${x(cursor)} 2V${HEIGHT - 2}`} />}
        <path class="course" d={line} />
        {costly.map((step) => {
          const place = steps.indexOf(step);
          return (
            <g key={step.move} class="cost">
              <path d={`M${x(place)} ${y(worths[place] as number)}V${chosen(step)}`} />
              <circle cx={x(place)} cy={chosen(step)} r="3.5" />
            </g>
          );
        })}
      </svg>
      <figcaption>
        <small>
          The {subject}, move by move.{costly.length > 0 && " A ring marks a choice that cost something."}
        </small>
      </figcaption>
    </figure>
  );
}
