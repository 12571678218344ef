import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { readAsMember } from "../../client/reading.ts";
import type { GameView } from "../../kit/types.ts";
import { type Listing, listingOf } from "../../state/listings.ts";

export interface LoadedView extends GameView {
  /** The game has a view, but it did not load. */
  failed?: boolean;
}

export interface LoadedMatch {
  match: MatchReply;
  game: Listing;
  view: LoadedView;
}

/** A match with its whole story. */
export const readMatch = (id: string): Promise<MatchReply> =>
  readAsMember("GET /api/matches/{id}", { id, query: { after: 0 } });

/** Never fails: a game can be played without its view. */
export async function loadView(game: Listing): Promise<LoadedView> {
  try {
    return { ...(await game.loadView?.())?.default };
  } catch (error) {
    console.error(error);
    return { failed: true };
  }
}

export async function withGame(match: MatchReply): Promise<LoadedMatch> {
  const game = listingOf(match.game);
  return { match, game, view: await loadView(game) };
}
