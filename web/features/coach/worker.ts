import { type Choice, consult, type Position } from "../../../shared/coach/consult.ts";
import type { Solver } from "../../../shared/engine/solver.ts";

export interface Answer {
  /** For each position that was asked about. */
  advice: (Choice[] | null)[];
  oneWinner: boolean;
}

/** Runs in the worker. Each question brings the port for its answer. What a solver throws is the worker's error. */
export function serve(solver: Solver): void {
  self.onmessage = ({ data: positions, ports: [port] }: MessageEvent<Position[]>) => {
    const other = positions.find(({ game }) => game !== solver.game);
    if (other) throw new Error(`The solver of ${other.game} must have game: "${other.game}".`);
    const advice = positions.map((position) => consult(solver, position));
    port?.postMessage({ advice, oneWinner: solver.oneWinner ?? false } satisfies Answer);
  };
}
