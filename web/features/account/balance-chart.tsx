import type { JSX } from "preact";

const [WIDTH, HEIGHT, MARGIN] = [400, 110, 8];

/** A line chart of a player's chips. `balances` are oldest first. */
export function BalanceChart({ balances }: { balances: number[] }): JSX.Element {
  const [low, high] = [Math.min(...balances), Math.max(...balances)];
  const points = balances.map((chips, index) => {
    const x = MARGIN + (index * (WIDTH - 2 * MARGIN)) / (balances.length - 1);
    const height = high > low ? (chips - low) / (high - low) : 0.5;
    return `${x.toFixed(1)} ${(HEIGHT - MARGIN - height * (HEIGHT - 2 * MARGIN)).toFixed(1)}`;
  });
  const line = `M${points.join("L")}`;
  return (
    <figure>
      <svg class="art" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path d={`${line}V${HEIGHT}H${MARGIN}z`} fill="#f6c45330" />
        <path d={line} fill="none" stroke="var(--gold)" stroke-width="3" />
        <path d={`M${points.at(-1)}h0`} stroke="var(--cream)" stroke-width="11" />
      </svg>
      <figcaption>
        <small>
          Chips went from {balances[0]} to {balances.at(-1)} over the history shown. Highest {high}, lowest {low}.
        </small>
      </figcaption>
    </figure>
  );
}
