import { Catalogue } from "../../../shared/engine/catalogue.ts";
import { defineGame } from "../../../shared/engine/index.ts";
import { GAMES } from "../../support/games.ts";

const WINNERS = { first: [0], second: [1], draw: [], both: [0, 1] };

/** Each seat makes one call, and the second says who wins. The house calls "first". */
const calls = defineGame({
  id: "calls",
  name: "Calls",
  minSeats: 2,
  maxSeats: 2,
  forChips: false,
  start: () => [],
  standing: (made) => (made.length < 2 ? { turn: made.length } : { winners: WINNERS[made[1]] }),
  legalMoves: () => Object.keys(WINNERS),
  play: (made, call) => [...made, call],
  view: (made) => made,
});

export const GAMES_WITH_CALLS = new Catalogue([...GAMES.offered, calls], [GAMES.latest("party-bunco")]);
