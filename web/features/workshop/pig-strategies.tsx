import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../shared/engine/numbers.ts";
import { percent } from "../../../shared/engine/percent.ts";
import type { Pairing, Strategy } from "../../../shared/workshop/link.ts";
import { gamesOf, policyOf, solvePairing } from "../../../shared/workshop/pig-strategies.ts";
import { howMany, strategyInWords } from "../../../shared/workshop/words.ts";
import { Check } from "../../ui/choice.tsx";
import { NumberTable } from "../../ui/number-table.tsx";
import { BarChart } from "../dice-lab/bars.tsx";
import { numeral } from "../dice-lab/words.ts";
import { Bench } from "./bench.tsx";
import { Download } from "./download.tsx";
import { newSeed } from "./seed.ts";
import { useSlices } from "./slices.ts";

const MOST_GAMES = 100_000;
const PLAYERS = ["A", "B"];

/** Each player's exact chance of winning. */
interface Exact {
  together: number[];
  againstBest: number[];
}

function* solve({ strategies: [one, other], goal }: Pairing, onSolved: (exact: Exact) => void): Generator<void> {
  function* chanceOf(own: Strategy, theirs: Strategy): Generator<void, number> {
    return (yield* solvePairing(policyOf(own, goal), policyOf(theirs, goal), goal)).overall;
  }
  const first = yield* chanceOf(one, other);
  onSolved({
    together: [first, 1 - first],
    againstBest: [yield* chanceOf(one, "best"), yield* chanceOf(other, "best")],
  });
}

function* rowsOf(pairing: Pairing, seed: string, count: number): Generator<(string | number)[]> {
  yield ["match", "starter", "winner", "points of A", "points of B", "rolls"];
  const games = gamesOf(pairing, seed);
  for (let game = 1; game <= count; game++) {
    const { starter, winner, points, faces } = games.next().value;
    yield [game, PLAYERS[starter] ?? "", PLAYERS[winner] ?? "", ...points, faces.join(" ")];
  }
}

function BestPlay({ names, exact }: { names: string[]; exact: Exact }): JSX.Element {
  const rows = names.map((name, seat) => [
    name,
    percent(exact.together[seat] ?? 0),
    percent(exact.againstBest[seat] ?? 0),
  ]);
  return (
    <>
      <NumberTable
        caption="Exact chances of winning"
        columns={["Exact chance", "This pair", "Against best"]}
        rows={rows}
      />
      <p>
        Best play watches both scores, and takes more risks when it is behind. Against it, nothing wins more than 50%.
      </p>
    </>
  );
}

export function PigStrategies({ pairing, onRestart }: { pairing: Pairing; onRestart: () => void }): JSX.Element {
  const [{ seed, games, wins }] = useState(() => {
    const seed = newSeed();
    return { seed, games: gamesOf(pairing, seed), wins: [0, 0] };
  });
  const [playing, solving] = [useSlices(), useSlices()];
  const [solved, setSolved] = useState<Exact>();
  const [isCompared, setCompared] = useState(false);
  function* play(count: number): Generator<void> {
    const goal = Math.min(MOST_GAMES, sum(wins) + count);
    while (sum(wins) < goal) {
      (wins[games.next().value.winner] as number)++;
      yield;
    }
  }
  function compare(wanted: boolean): void {
    setCompared(wanted);
    if (wanted && !solved && !solving.busy) solving.add(solve(pairing, setSolved));
  }
  const played = sum(wins);
  const exact = isCompared ? solved : undefined;
  const names = pairing.strategies.map((strategy, seat) => `${PLAYERS[seat]}: ${strategyInWords(strategy)}`);
  const rows = names.map((name, seat) => [
    name,
    numeral(wins[seat] ?? 0),
    percent(played && (wins[seat] ?? 0) / played),
  ]);
  return (
    <Bench>
      <div class="stack tight">
        <div class="felt workshop-tray" role="status" aria-busy={playing.busy}>
          <div class="workshop-pairing">
            {names.map((name, seat) => (
              <p key={name}>
                {name} <strong>{numeral(wins[seat] ?? 0)}</strong>
              </p>
            ))}
          </div>
          <p>{played ? `Wins in ${howMany(played, "match", "matches")}.` : "Who will win more often?"}</p>
        </div>
        {played < MOST_GAMES ? (
          <div class="workshop-rolls">
            {[1, 100, 10_000].map((count) => (
              <button key={count} type="button" class="primary" onClick={() => playing.add(play(count))}>
                Play {numeral(count)}
              </button>
            ))}
          </div>
        ) : (
          <p>An experiment ends at {howMany(MOST_GAMES, "match", "matches")}.</p>
        )}
      </div>
      <section class="card stack tight">
        <h2>Matches won</h2>
        <BarChart
          names={names}
          observed={wins}
          expected={exact?.together.map((chance) => chance * played)}
          subject={`The winners of ${howMany(played, "match", "matches")}`}
        />
        {exact && <small>Dashes mark what the exact chances give on average.</small>}
        <NumberTable caption="Matches won" columns={["Player", "Won", "Share"]} rows={rows} />
        {played > 0 && (
          <Check checked={isCompared} onChange={compare}>
            Compare with best play
          </Check>
        )}
        {isCompared && (exact ? <BestPlay names={names} exact={exact} /> : <p role="status">Working it out…</p>)}
      </section>
      {played > 0 && (
        <div class="stack tight">
          <Download title="Pig's strategies" rows={() => rowsOf(pairing, seed, played)} />
          <button type="button" onClick={onRestart}>
            Start again
          </button>
        </div>
      )}
    </Bench>
  );
}
