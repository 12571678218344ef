export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The integers from 0 to `count - 1`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Those of `seats` that share the highest score. */
export function leaders(seats: readonly number[], scoreOf: (seat: number) => number): number[] {
  const best = Math.max(...seats.map(scoreOf));
  return seats.filter((seat) => scoreOf(seat) === best);
}
