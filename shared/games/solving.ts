// What the built-in solvers share. They index their tables within bounds, hence `as number` in their loops.

/** The chance of each total of `count` dice, indexed by that total and multiplied by `weight`. */
export function oddsOf([count, sides]: readonly [number, number], weight = 1): Float64Array {
  if (count === 0) return Float64Array.of(weight);
  const odds = new Float64Array(count * sides + 1);
  oddsOf([count - 1, sides], weight).forEach((chance, total) => {
    for (let face = 1; face <= sides; face++) odds[total + face] = (odds[total + face] as number) + chance / sides;
  });
  return odds;
}

/** Caches `solve` by its argument's JSON. The rules allow few different arguments, so nothing is ever evicted. */
export function solvedOnce<Terms, Solution>(solve: (terms: Terms) => Solution): (terms: Terms) => Solution {
  const solutions = new Map<string, Solution>();
  return (terms) => {
    const key = JSON.stringify(terms);
    const solution = solutions.get(key) ?? solve(terms);
    solutions.set(key, solution);
    return solution;
  };
}
