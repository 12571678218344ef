export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The whole numbers from 0 that are less than `count`. */
export function upTo(count: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(numbers.length);
  return numbers;
}

/** Those of `seats` that share the highest score. */
export function leaders(seats: readonly number[], scoreOf: (seat: number) => number): number[] {
  const best = Math.max(...seats.map(scoreOf));
  return seats.filter((seat) => scoreOf(seat) === best);
}
