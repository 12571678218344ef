/** A player's matches by game, whatever their options and stakes. The boards leave friendly matches out. */
export interface GameTotals {
  /** The ledger's rows up to this number are older than the totals, and have yet to be added. */
  uncounted: number;
  games: Record<string, { played: number; won: number }>;
}

export function withRows(totals: GameTotals, rows: readonly { game: string; won: boolean }[]): GameTotals {
  const games = { ...totals.games };
  for (const row of rows) {
    const { played = 0, won = 0 } = games[row.game] ?? {};
    games[row.game] = { played: played + 1, won: won + Number(row.won) };
  }
  return { ...totals, games };
}
