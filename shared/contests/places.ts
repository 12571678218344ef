/** Someone's result in a contest or a season. */
export interface Scored {
  /** Null for a player who was removed. */
  playerId: string | null;
  name: string;
  score: number;
  /** Matches, rounds or contests. */
  played: number;
}

export type Placed<Row = Scored> = Row & { place: number };

/** Best first. `compare` is below 0 if its first is the better, and 0 for two who share a place (1, 1, 3). */
export function placed<Row extends Scored>(
  rows: readonly Row[],
  compare: (one: Row, other: Row) => number = (one, other) => other.score - one.score,
): Placed<Row>[] {
  const sorted = rows.toSorted(compare);
  let place = 0;
  return sorted.map((row, index) => {
    const above = sorted[index - 1];
    if (!above || compare(above, row) !== 0) place = index + 1;
    return { ...row, place };
  });
}

/** Place p among n earns n − p + 1 points. A removed player's place stands, but earns nobody anything. */
export function seasonOf(results: readonly Placed[][]): Placed[] {
  const totals = new Map<string, Scored>();
  for (const result of results) {
    for (const { playerId, name, place } of result) {
      if (!playerId) continue;
      const { score = 0, played = 0 } = totals.get(playerId) ?? {};
      totals.set(playerId, { playerId, name, score: score + result.length - place + 1, played: played + 1 });
    }
  }
  return placed([...totals.values()].sort((one, other) => one.name.localeCompare(other.name, "en")));
}
