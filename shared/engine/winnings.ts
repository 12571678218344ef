// This is not in outcome.ts, so that the page can import it without the rest of the engine.

interface Stakes {
  seats: readonly { bid: number }[];
  winners: readonly number[];
  payout?: string;
}

/** The chips that a winning seat gains: its own bid, or with the "fair" payout, its share of the losers' equal bids. */
export function winningsAt({ seats, winners, payout }: Stakes, seat: number): number {
  const bid = seats[seat]?.bid ?? 0;
  if (payout !== "fair" || seats.length === 1) return bid;
  return Math.floor((bid * (seats.length - winners.length)) / winners.length);
}
