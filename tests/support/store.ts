import { contestWrites } from "../../functions/contests/store.ts";
import { matchWrites } from "../../functions/matches/store.ts";
import { playerWrites } from "../../functions/players/store.ts";
/** Writes players and matches as they are given, behind the handlers' backs. */
export function save(store, players, ...matches) {
  return store.write([...matches.flatMap((match) => matchWrites(store, match)), ...players.flatMap(playerWrites)]);
}

export const saveContest = (store, before, after) => store.write(contestWrites({ before, after }));
