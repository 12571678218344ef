import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { COSTLIEST } from "../../../shared/reports/judgement.ts";
import { useLoad } from "../../client/use-live.ts";
import { Loaded } from "../../common/loaded.tsx";
import { Check } from "../../ui/choice.tsx";
import { loadPosition, type Mistake, Moves, type Position, PositionBoard } from "./position.tsx";
import { Projector } from "./projector.tsx";
import { replayLink } from "./replay-link.ts";
import type { Study } from "./studies.tsx";

function costliestIn(studies: readonly Study[]): Mistake[] {
  return studies
    .flatMap(({ matchId, name, mistakes }) => mistakes.map((step) => ({ matchId, name, ...step })))
    .sort((one, other) => one.choice - other.choice)
    .slice(0, COSTLIEST);
}

function Positions({ positions }: { positions: Position[] }): JSX.Element {
  const [isNamed, setNamed] = useState(false);
  // The projector keeps those that it opened with, although a later match may bring a worse choice.
  const [projected, project] = useState<Position[]>();
  if (!positions.length) return <p class="empty">No player's choice has cost anything.</p>;
  return (
    <>
      <button type="button" class="primary" onClick={() => project(positions)}>
        Show on the projector
      </button>
      <Check checked={isNamed} onChange={setNamed}>
        Name the players here
      </Check>
      <ol class="stack roomy">
        {positions.map((position, index) => {
          const { matchId, seat, move } = position.mistake;
          return (
            <li key={`${matchId} ${move}`} class="stack tight">
              <PositionBoard {...position} />
              <Moves mistake={position.mistake} isNamed={isNamed} />
              <a href={replayLink(matchId, seat, move)}>Replay choice {index + 1}, with names</a>
            </li>
          );
        })}
      </ol>
      {projected && <Projector positions={projected} onClose={() => project(undefined)} />}
    </>
  );
}

interface CostliestProps {
  /** Of one game, so that their costs can be compared. */
  studies: readonly Study[];
  /** False while the coach is at work. The choices on show then stay, and do not change with each match. */
  isSettled: boolean;
  token: string;
}

export function Costliest({ studies, isSettled, token }: CostliestProps): JSX.Element {
  const kept = useRef<Mistake[] | undefined>(undefined);
  if (isSettled) kept.current = costliestIn(studies);
  const mistakes = kept.current;
  const positions = useLoad(
    async () => (mistakes ? Promise.all(mistakes.map((mistake) => loadPosition(mistake, token))) : null),
    [mistakes?.map(({ matchId, move, name }) => `${matchId} ${move} ${name}`).join()],
  );
  return (
    <section class="card stack tight">
      <h2>The costliest choices</h2>
      <Loaded from={positions}>
        {(loaded) =>
          loaded ? (
            <Positions positions={loaded.filter((each) => !!each)} />
          ) : (
            <p class="muted">Waiting for the coach.</p>
          )
        }
      </Loaded>
    </section>
  );
}
