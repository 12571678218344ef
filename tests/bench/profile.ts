import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inTurn, newFolder, startScript } from "./measure.ts";
import { openBunco, openFloor, timeMoves } from "./moves.ts";

// A sample belongs to the innermost frame of its stack that one of these names.
const OWNERS = {
  idle: /^\(idle\)/,
  "garbage collection": /^\(garbage/,
  deflating: /node:zlib/,
  "SQLite, with the flush": /\/local\/sqlite\/|^(run|get|all)$/,
  "rules and schemas": /\/shared\/|node_modules\/(zod|@noble)/,
  "route, key and item": /\/functions\//,
  HTTP: /^\(root\)|\/infra\/local\/|floor\.ts/,
};
const microseconds = () => Number(process.hrtime.bigint() / 1000n);

function microsecondsAMove(folder, { from, to, moves }) {
  const mainThread = readdirSync(folder).find((name) => /\.0\.\d+\.cpuprofile$/.test(name));
  const { nodes, samples, timeDeltas, startTime } = JSON.parse(readFileSync(join(folder, mainThread), "utf8"));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = new Map(nodes.flatMap(({ id, children = [] }) => children.map((child) => [child, id])));
  function ownerOf(id) {
    const { functionName, url } = byId.get(id).callFrame;
    return Object.keys(OWNERS).find((name) => OWNERS[name].test(functionName + url)) ?? ownerOf(parents.get(id));
  }
  const spent = {};
  let time = startTime;
  for (const [at, id] of samples.entries()) {
    time += timeDeltas[at];
    if (time > from && time < to) spent[ownerOf(id)] = (spent[ownerOf(id)] ?? 0) + timeDeltas[at];
  }
  const busy = Object.entries(spent).filter(([name]) => name !== "idle");
  return Object.fromEntries(busy.map(([name, total]) => [name, Math.round(total / moves)]));
}

/** Where the server's own thread spends a move, in the hall and in the floor. */
export async function profile() {
  const folders = { hall: newFolder(), floor: newFolder() };
  const start = (side, ...args) => startScript("--cpu-prof", `--cpu-prof-dir=${folders[side]}`, ...args);
  const hall = await start("hall", "infra/cli/main.ts", "serve", "--port", "0", "--data", newFolder());
  const floor = await start("floor", "tests/bench/floor.ts", newFolder());
  const matches = { hall: await openBunco(hall.url), floor: await openFloor(floor.url) };
  const sides = { hall: () => timeMoves(matches.hall, 300), floor: () => timeMoves(matches.floor, 300) };

  await inTurn(sides, 39);
  const from = microseconds();
  await inTurn(sides, 19);
  const window = { from, to: microseconds(), moves: 20 * 300 };
  for (const server of [hall, floor]) await server.stop();
  console.log("Microseconds of the server's thread for a move");
  console.table({ hall: microsecondsAMove(folders.hall, window), floor: microsecondsAMove(folders.floor, window) });
}
