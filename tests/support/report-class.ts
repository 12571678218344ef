import { bestOf } from "../../shared/coach/consult.ts";
import { advise } from "../../shared/coach/index.ts";

/** Ways to choose a move. */
export const best = (match) => bestOf(advise(match)).move;
/** In Pig it holds after one roll. In Yacht it rolls once, and enters the dice in the last empty box. */
export const hasty = (match) => match.legalMoves.at(-1);

async function bodyOf(reply) {
  const { status, body } = await reply;
  if (status >= 300) throw new Error(JSON.stringify(body));
  return body;
}

/** Plays a match of a contest: against the house, or in Yacht alone. `onMove` is given each position and its move. */
export async function playIn(contest, pupil, game, choose, onMove = (_match, _move) => {}) {
  let match = await bodyOf(pupil.create({ game, seats: { yacht: 1, pig: 2, maxi: 3 }[game], contest: contest.id }));
  if (match.status === "waiting") match = await bodyOf(pupil.seatHouse(match));
  while (match.status === "playing") {
    const move = choose(match);
    if (move) onMove(match, move);
    match = await bodyOf(move ? pupil.move(match, move) : pupil.autoplay(match));
  }
  return match;
}
