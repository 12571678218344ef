// Types of what the page's build generates (infra/page/). The two modules list the games that this hall was built with.

/**
 * The server's time limit in milliseconds, for each route that has a longer one than usual. The build copies these from
 * the route table, which is too large for the page to import.
 */
declare const LONG_TIME_LIMITS: Record<string, number>;

declare module "built:games" {
  const games: import("./state/listings.ts").Listing[];
  export default games;
}

declare module "built:solvers" {
  /** By game id, the URL of the web worker that runs the game's solver, and whether the game has `scores`. */
  const workers: ReadonlyMap<string, { address: string; hasScores: boolean }>;
  export default workers;
}
