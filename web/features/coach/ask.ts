import solvers from "built:solvers";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { CoachPosition } from "../../../shared/coach/consult.ts";
import type { Answer } from "./worker.ts";

/** One worker for each game, kept alive so that its solver's cached results are reused. */
const workers = new Map<string, Worker>();

/** Asks the game's solver for advice on some positions of a match. It is sent only their public views. */
export function askSolver(
  match: MatchReply,
  moments: readonly Pick<CoachPosition, "turn" | "view">[],
): Promise<Answer> {
  const { game, gameRules, options, seatCount } = match;
  const positions = moments.map(
    ({ turn, view }): CoachPosition => ({ game, gameRules, options, seatCount, turn, view }),
  );
  const worker = workers.get(game) ?? new Worker(solvers.get(game)?.address as string);
  workers.set(game, worker);
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    const fail = (): void => {
      port1.close();
      worker.terminate();
      workers.delete(game);
      reject(new Error("The coach did not answer."));
    };
    worker.addEventListener("error", fail);
    port1.onmessage = ({ data }) => {
      port1.close();
      worker.removeEventListener("error", fail);
      resolve(data);
    };
    worker.postMessage(positions, [port2]);
  });
}
