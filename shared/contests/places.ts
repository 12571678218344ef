/** Someone's result in a contest or a season. */
export interface NamedScore {
  name: string;
  score: number;
  /** Matches, rounds or contests. */
  played: number;
}

export interface Scored extends NamedScore {
  /** Null for a player who was removed. */
  playerId: string | null;
}

export type Placed<Row = Scored> = Row & { place: number };

/** Best first. `compare` is below 0 if its first is the better, and 0 for two who share a place (1, 1, 3). */
export function placed<Row extends NamedScore>(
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

export interface SeasonTotal extends NamedScore {
  /** See `tagOf`. */
  tag: string;
  /** How many of the contests were played with real dice, if any were. */
  realDice?: number;
}

/** Enough of a player's id to tell them from the rest of a season, whose one item has no room for whole ids. */
export const tagOf = (playerId: string): string => playerId.slice(0, 12);

/**
 * A season's totals, best first, with a contest's result added (`times` is 1) or taken back (-1).
 * Place p among n earns n − p + 1 points. A removed player's place stands, but earns nobody anything.
 */
export function withPoints(
  totals: readonly SeasonTotal[],
  result: readonly Placed[],
  times: number,
  withRealDice = false,
): SeasonTotal[] {
  const byTag = new Map(totals.map((total) => [total.tag, total]));
  for (const { playerId, name, place } of result) {
    if (!playerId) continue;
    const tag = tagOf(playerId);
    const { score = 0, played = 0, realDice: earlier = 0 } = byTag.get(tag) ?? {};
    const realDice = earlier + (withRealDice ? times : 0);
    const points = times * (result.length - place + 1);
    byTag.set(tag, { tag, name, score: score + points, played: played + times, ...(realDice > 0 && { realDice }) });
  }
  const ranked = [...byTag.values()].filter(({ played }) => played > 0);
  return ranked.sort((one, other) => other.score - one.score || one.name.localeCompare(other.name, "en"));
}
