// Written by the page's build, from the games that the hall was given.
declare module "built:games" {
  const games: import("./state/listings.ts").Listing[];
  export default games;
}

declare module "built:solvers" {
  /** The address of a worker, for each game that has a solver. */
  const workers: ReadonlyMap<string, string>;
  export default workers;
}
