import type { Game } from "../engine/index.ts";
import battleSimulator from "./battle-simulator.ts";
import bunco from "./bunco.ts";
import damageDuel from "./damage-duel.ts";
import liarsDice from "./liars-dice.ts";
import maxi from "./maxi.ts";
import monsterTrials from "./monster-trials.ts";
import oddOrEven from "./odd-or-even.ts";
import partyBunco from "./party-bunco.ts";
import pig from "./pig.ts";
import treasureHunt from "./treasure-hunt.ts";
import yacht from "./yacht.ts";

/** Only entry points import this list. All other code is passed a `Catalogue`. */
export const BUILT_IN_GAMES: readonly Game[] = [
  oddOrEven,
  maxi,
  bunco,
  monsterTrials,
  battleSimulator,
  treasureHunt,
  damageDuel,
  pig,
  yacht,
  liarsDice,
];

/** Games that only a contest can start. Every hall has them, but none lists them for players to choose. */
export const CONTEST_GAMES: readonly Game[] = [partyBunco];
