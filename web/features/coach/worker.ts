import { type Choice, type CoachPosition, consult } from "../../../shared/coach/consult.ts";
import type { AnySolver } from "../../../shared/engine/solver.ts";

export interface Answer {
  /** For each position asked about, its choices with what they are worth, or null if the solver cannot be exact. */
  advice: (Choice[] | null)[];
  oneWinner: boolean;
}

/**
 * Runs in the web worker, and answers each message on the port sent with it. If the solver throws, the page gets the
 * worker's `error` event.
 */
export function serve(solver: AnySolver): void {
  self.onmessage = ({ data: positions, ports: [port] }: MessageEvent<CoachPosition[]>) => {
    const other = positions.find(({ game }) => game !== solver.game);
    if (other) throw new Error(`The solver of ${other.game} must have game: "${other.game}".`);
    const advice = positions.map((position) => consult(solver, position));
    port?.postMessage({ advice, oneWinner: "oneWinner" in solver && !!solver.oneWinner } satisfies Answer);
  };
}
