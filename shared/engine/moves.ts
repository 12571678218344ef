// A move is any JSON value.

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

export function isSameMove(one: unknown, other: unknown): boolean {
  if (!isObject(one) || !isObject(other)) return one === other;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  // JSON drops a field that is undefined, so it makes no difference.
  for (const field in one) if (!isSameMove(one[field], other[field])) return false;
  for (const field in other) if (!isSameMove(one[field], other[field])) return false;
  return true;
}

/** The index of a move among the legal ones, or -1. */
export function indexOfMove(legalMoves: readonly unknown[], move: unknown): number {
  return legalMoves.findIndex((legal) => isSameMove(legal, move));
}

/** A number or a word is its own label, and `{row: 1, col: 2}` is "row 1, col 2". */
export function labelOf(move: unknown): string {
  if (!isObject(move)) return String(move ?? "") || "pass";
  const nested = (part: unknown): string => (isObject(part) ? `(${labelOf(part)})` : labelOf(part));
  const parts = Array.isArray(move)
    ? move.map(nested)
    : Object.entries(move).map(([field, value]) => `${field} ${nested(value)}`);
  return parts.join(", ") || "go";
}
