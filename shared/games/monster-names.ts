const PLACES = ["left", "middle", "right"];

interface MonsterIdentity {
  id: number;
  kind: string;
}

/** A monster's name, with its position if another of its kind is alive too: "left Goblin". */
export function nameAmong(
  monsters: readonly MonsterIdentity[],
  { id, kind }: MonsterIdentity,
  species: string,
): string {
  const hasTwin = monsters.some((other) => other.kind === kind && other.id !== id);
  return hasTwin ? `${PLACES[id]} ${species}` : species;
}
