// Run by coach.ts, in a process of its own for each game.
import { advise } from "../../shared/coach/index.ts";
import { seededMatches } from "./positions.ts";

const [id, json] = process.argv.slice(2);
const matches = seededMatches(id, JSON.parse(json));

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
