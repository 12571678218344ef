import type { GameView } from "../kit/types.ts";
import type { Listing } from "../state/listings.ts";

export interface LoadedView extends GameView {
  /** The game has a view, but it did not load. */
  failed?: boolean;
}

/** Fetches a game's view. It never throws, since a game can be played on the plain board. */
export async function loadView(game: Listing): Promise<LoadedView> {
  try {
    return { ...(await game.loadView?.())?.default };
  } catch (error) {
    console.error(error);
    return { failed: true };
  }
}
