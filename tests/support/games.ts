import { loadGames } from "../../infra/games/load.ts";
import * as replies from "../../shared/api/replies/matches.ts";
import * as engine from "../../shared/engine/dealer.ts";
import * as deadlines from "../../shared/matches/deadlines.ts";
import { reportOf, reportWithoutEvents } from "../../shared/matches/match.ts";
import * as seating from "../../shared/matches/seating.ts";
import * as turns from "../../shared/matches/turns.ts";

/** The catalogue of a hall that was given no `games`. */
export const GAMES = loadGames().catalogue;

/** The same action, taking its game from the match. */
const inItsGame =
  (action) =>
  (match, ...rest) =>
    action(GAMES.rulesOf(match), match, ...rest);

export const autoplay = inItsGame(turns.autoplay);
export const catchUp = inItsGame(deadlines.catchUp);
export const leave = inItsGame(seating.leave);
export const makeMove = inItsGame(turns.makeMove);
export const replay = inItsGame(engine.replay);
export const seatHouse = inItsGame(seating.seatHouse);
export const takeSeat = inItsGame(seating.takeSeat);
export const eventsOf = inItsGame((game, match, after) => reportOf(game, match, after).events);
export const showMatch = inItsGame((game, match, events) =>
  replies.showMatch(game, { ...reportWithoutEvents(match), events }),
);
