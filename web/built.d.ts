// What the page's build provides. The two modules come from the games that the hall was given.

/** From the route table, which is too large to import: the time limit of each route that has a longer one than usual. */
declare const LONG_TIME_LIMITS: Record<string, number>;

declare module "built:games" {
  const games: import("./state/listings.ts").Listing[];
  export default games;
}

declare module "built:solvers" {
  /** The address of a worker, for each game that has a solver. */
  const workers: ReadonlyMap<string, string>;
  export default workers;
}
