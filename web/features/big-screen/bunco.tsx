import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { Die } from "../../ui/art/dice.tsx";
import { Name } from "../../ui/name.tsx";
import { Confetti } from "./confetti.tsx";
import { playFanfare } from "./sound.tsx";
import { tableName, viewOf } from "./tables.tsx";

const CHEER_MS = 4000;

interface Bunco {
  name?: string;
  table: number;
  target: number;
}

/** Cheers each Bunco in turn. Those thrown before the screen first saw their table are old news. */
export function BuncoCheer({ matches }: { matches: (MatchReply | undefined)[] }): JSX.Element | null {
  const counted = useRef(new Map<string, number[]>()).current;
  const [queue, setQueue] = useState<Bunco[]>([]);
  useEffect(() => {
    for (const [index, match] of matches.entries()) {
      const view = viewOf(match);
      if (!match || !view) continue;
      const before = counted.get(match.id) ?? view.buncos;
      counted.set(match.id, view.buncos);
      const throwers = match.seats.filter((_, seat) => view.buncos[seat] !== before[seat]);
      const fresh = throwers.map(({ name }) => ({ name, table: index + 1, target: view.target }));
      if (fresh.length) setQueue((waiting) => [...waiting, ...fresh]);
    }
  }, [matches]);

  const [bunco] = queue;
  useEffect(() => {
    if (!bunco) return;
    playFanfare();
    const timer = setTimeout(() => setQueue((waiting) => waiting.slice(1)), CHEER_MS);
    return () => clearTimeout(timer);
  }, [bunco]);

  if (!bunco) return null;
  return (
    <div class="wall-bunco" role="status">
      <Confetti />
      <strong>Bunco!</strong>
      <div>
        {[0, 1, 2].map((die) => (
          <Die key={die} face={bunco.target} />
        ))}
      </div>
      <Name>{bunco.name}</Name>
      <p>{tableName(bunco.table)}</p>
    </div>
  );
}
