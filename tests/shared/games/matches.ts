import { createMatch } from "../../../shared/matches/opening.ts";
import { newPlayer } from "../../../shared/players/player.ts";
import { makeMove, takeSeat } from "../../support/games.ts";

const PLAYERS = ["Ada", "Ben", "Cleo", "Dov", "Eve", "Fay"].map((name) => newPlayer(name, "hash", 0));

/** A real match with a person in every seat, and the events of its start. */
export function startMatch(game, seed, { options = {}, seats = game.minSeats, secondsPerMove = null } = {}) {
  const bid = game.forChips ? 10 : undefined;
  let change = createMatch(game, PLAYERS[0], { options, seats, bid, secondsPerMove }, { id: "id", seed }, 0);
  for (const guest of PLAYERS.slice(1, seats)) change = takeSeat(change.match, guest, bid, 0);
  return change;
}

export function sendMove(match, move) {
  return makeMove(match, PLAYERS[match.play.turn].id, { version: match.version, move }, 0);
}

/** The code and message with which a move is refused, or null if it is taken. */
export function refusalOf(match, move) {
  try {
    sendMove(match, move);
    return null;
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
}
