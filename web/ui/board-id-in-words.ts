/** "sea-race-time-easy" becomes "Sea Race: time, easy". */
export function boardIdInWords(games: readonly { id: string; name: string }[], board: string): string {
  if (board === "chips" || board === "wins") return `Most ${board}`;
  // One game's id may begin with another's.
  const longestFirst = games.toSorted((one, other) => other.id.length - one.id.length);
  const game = longestFirst.find(({ id }) => board.startsWith(`${id}-`));
  if (!game) return board;
  const subject = board.slice(game.id.length + 1);
  return `${game.name}: ${subject === "best" ? "best score" : subject.replaceAll("-", ", ")}`;
}
