// Run by coach.ts, in a process of its own for each game.
import { advise } from "../../shared/coach/index.ts";
import { Dice } from "../../shared/engine/dice.ts";
import { BUILT_IN_GAMES } from "../../shared/games/index.ts";

const MATCHES = 20;
const [id, json] = process.argv.slice(2);
const game = BUILT_IN_GAMES.find((each) => each.id === id);
const options = JSON.parse(json);
const dice = new Dice("5eed".repeat(16));
const table = { seatCount: game.minSeats, nameOf: () => "", roll: (sides) => dice.roll(sides).value, tell() {} };

const matches = Array.from({ length: MATCHES }, () => {
  const positions = [];
  for (let state = game.start(options, table); "turn" in game.standing(state); ) {
    const legalMoves = game.legalMoves(state);
    const shown = { view: game.view(state, false), legalMoves, ...game.standing(state) };
    positions.push({ game: id, gameRules: 1, options, seatCount: table.seatCount, ...shown });
    state = game.play(state, legalMoves[positions.length % legalMoves.length], table);
  }
  return positions;
});

function millisecondsFor(match) {
  const [before, start] = [process.cpuUsage(), performance.now()];
  if (!advise(match)) throw new Error(`There is no advice for ${id}.`);
  const { user, system } = process.cpuUsage(before);
  return { cpu: (user + system) / 1000, wall: performance.now() - start };
}

const times = matches.map((positions) => positions.map(millisecondsFor));
const [first, ...openings] = times.map(([opening]) => opening.cpu);
// CPU time includes the compiler's threads and wall time other programs, so the smaller is nearer to the call's own.
const later = times.flatMap((each) => each.slice(1)).map(({ cpu, wall }) => Math.min(cpu, wall));
// Not `maxRSS`, which on Linux starts at the size of the process that spawned this one.
const megabytes = process.memoryUsage.rss() / 2 ** 20;
console.log(JSON.stringify({ first, opening: Math.max(...openings), later: Math.max(...later), megabytes }));
