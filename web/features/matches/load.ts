import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { LoadedView } from "../../common/game-view.ts";
import { loadView } from "../../common/game-view.ts";
import { type Listing, listingOf } from "../../state/listings.ts";

export interface LoadedMatch {
  match: MatchReply;
  game: Listing;
  view: LoadedView;
}

export async function withGame(match: MatchReply): Promise<LoadedMatch> {
  const game = listingOf(match.game);
  return { match, game, view: await loadView(game) };
}
