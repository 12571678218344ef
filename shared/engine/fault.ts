import type { Game } from "./game.ts";

/** A game threw, or broke its side of the contract. The message quotes none of its state, so it is safe to log. */
export class GameFault extends Error {
  override name = "GameFault";
}

/**
 * Wraps a game's methods so that whatever they throw becomes a `GameFault`. That tells a game's bugs from the hall's.
 */
export function guarded(game: Game): Game {
  const entries = Object.entries(game).map(([name, member]) => {
    if (typeof member !== "function") return [name, member];
    const call = (...given: unknown[]): unknown => {
      try {
        return member.apply(game, given);
      } catch (cause) {
        throw new GameFault(`${game.id} threw in ${name}().`, { cause });
      }
    };
    return [name, call];
  });
  return Object.fromEntries(entries);
}
