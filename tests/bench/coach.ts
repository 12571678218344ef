import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { loadGames } from "../../infra/games/load.ts";
import { buildWorkers } from "../../infra/page/solvers.ts";
import { launchChromium } from "../browser/chromium.ts";
import { median, newFolder, ROOT } from "./measure.ts";
import { seededMatches } from "./positions.ts";

const RUNS = 3;
const GAMES = [
  ["monster-trials", { difficulty: "expert" }],
  ["battle-simulator", {}],
  ["damage-duel", {}],
  ["pig", { goal: 100 }],
  ["yacht", {}],
];

/** Bundles a script, so that its time and memory are not those of a TypeScript loader. */
function bundled(name) {
  const outfile = join(newFolder(), `${name}.mjs`);
  const entryPoints = [join(ROOT, `tests/bench/${name}.ts`)];
  buildSync({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  return outfile;
}

/** Runs in the page: starts a worker, and times its answer on each position. */
async function timeWorker({ script, positions }) {
  const times = [];
  let start = performance.now();
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  for (const position of positions) {
    const { port1, port2 } = new MessageChannel();
    const { data } = await new Promise((resolve, reject) => {
      port1.onmessage = resolve;
      worker.onerror = reject;
      worker.postMessage([position], [port2]);
    });
    if (!data.advice[0]) throw new Error("There is no advice.");
    times.push(performance.now() - start);
    start = performance.now();
  }
  worker.terminate();
  return times;
}

/** The page's own worker for Yacht, over a match. The first advice includes starting it, but not its download. */
async function inChromium(report) {
  const [{ text: script }] = await buildWorkers(loadGames(["yacht"]).sources);
  const browser = await launchChromium();
  const runs = [];
  for (const positions of seededMatches("yacht", {}).slice(0, RUNS)) {
    const page = await browser.newPage();
    runs.push(await page.evaluate(timeWorker, { script, positions }));
    await page.close();
  }
  await browser.close();
  const [firsts, slowest] = [runs.map(([first]) => first), runs.map(([, ...later]) => Math.max(...later))];
  report.figure("Coach, yacht in Chromium: first advice, ms", median(firsts), { atMost: 2000 });
  report.figure("Coach, yacht in Chromium: slowest later one, ms", median(slowest), { atMost: 20 });
  report.figure("Coach, yacht: its worker, gzipped bytes", gzipSync(script).length);
}

/** The processor time of a match that the house plays in five seats, in a new process and then in a warm one. */
function yachtHouse(report) {
  const script = bundled("yacht-house");
  const runs = Array.from({ length: RUNS }, () => JSON.parse(execFileSync(process.execPath, [script])));
  report.figure("Yacht's house, five seats to the end: first, CPU ms", median(runs.map(([first]) => first)));
  report.figure("Yacht's house, five seats to the end: later, CPU ms", median(runs.flatMap(([, ...later]) => later)));
}

export async function coach(report) {
  const outfile = bundled("advising");
  for (const [id, options] of GAMES) {
    const run = () => execFileSync(process.execPath, [outfile, id, JSON.stringify(options)]);
    const runs = Array.from({ length: RUNS }, () => JSON.parse(run()));
    const of = (figure) => median(runs.map((each) => each[figure]));
    report.figure(`Coach, ${id}: first advice, ms`, of("first"), { atMost: 2000 });
    report.figure(`Coach, ${id}: slowest later one, ms`, of("later"), { atMost: 20 });
    report.figure(`Coach, ${id}: slowest to open a match, ms`, of("opening"), { atMost: 2000 });
    report.figure(`Coach, ${id}: whole process, MB`, of("megabytes"), { atMost: 100 });
  }
  await inChromium(report);
  yachtHouse(report);
}
