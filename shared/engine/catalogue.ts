import { guarded } from "./fault.ts";
import { type Game, rulesVersionOf } from "./game.ts";

/** A match needs rules that this hall was not given. */
class UnknownRules extends Error {
  override name = "UnknownRules";
}

const versionsOf = (game: Game): Game[] => [game, ...(game.earlierRules ?? []).flatMap(versionsOf)];

/** The games that a hall can play, by id and rules version. */
export class Catalogue {
  /** The games that a new match may choose, in the order to show them. */
  readonly offered: readonly Game[];
  /** The offered games, and those kept only for contests or for replaying old matches. Each is its latest version. */
  readonly known: readonly Game[];
  readonly #versions: readonly Game[];

  constructor(offered: readonly Game[], withdrawn: readonly Game[] = []) {
    this.known = [...offered, ...withdrawn].map(guarded);
    this.offered = this.known.slice(0, offered.length);
    this.#versions = [...offered, ...withdrawn].flatMap(versionsOf).map(guarded);
  }

  latest(id: string): Game | undefined {
    return this.known.find((game) => game.id === id);
  }

  find(id: string, rulesVersion: number): Game | undefined {
    return this.#versions.find((game) => game.id === id && rulesVersionOf(game) === rulesVersion);
  }

  /** The rules that a match was opened under. */
  rulesOf({ game, rules }: { game: string; rules: number }): Game {
    const found = this.find(game, rules);
    if (!found) throw new UnknownRules(`This hall lacks version ${rules} of the game "${game}".`);
    return found;
  }
}
