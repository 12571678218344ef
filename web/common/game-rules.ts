import type { MatchReply } from "../../shared/api/replies/matches.ts";
import { Catalogue } from "../../shared/engine/catalogue.ts";
import type { Game } from "../../shared/engine/game.ts";
import { listingOf } from "../state/listings.ts";

interface MatchRules {
  /** Every version of the game. */
  catalogue: Catalogue;
  /** The version that the match was opened under. */
  game: Game;
}

/** Fetches a match's rules. Undefined if the hall no longer has them. */
export async function loadRulesOf({ game: id, gameRules }: MatchReply): Promise<MatchRules | undefined> {
  const loaded = await listingOf(id).loadRules?.();
  if (!loaded) return;
  const catalogue = new Catalogue([loaded.default]);
  const game = catalogue.find(id, gameRules);
  return game && { catalogue, game };
}
