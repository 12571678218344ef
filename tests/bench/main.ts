// `npm run bench`, or `npm run bench -- http scale` for some parts. docs/performance.md explains each measure.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { coach } from "./coach.ts";
import { coldStart } from "./cold.ts";
import { readingContests } from "./contests.ts";
import { counts } from "./counts.ts";
import { withinLimits } from "./limits.ts";
import { ROOT } from "./measure.ts";
import { ownerMemory } from "./memory.ts";
import { inProcess, overHttp } from "./moves.ts";
import { profile } from "./profile.ts";
import { receipts, requestsAMove } from "./push.ts";
import { underQuota } from "./quota.ts";
import { reports } from "./reports.ts";
import { atScale } from "./scale.ts";
import { school } from "./school.ts";
import { starting } from "./starting.ts";
import { stranger } from "./stranger.ts";
import { workshop } from "./workshop.ts";

/** Together these take under ten minutes. */
const USUAL_PARTS = {
  http: overHttp,
  push: receipts,
  devices: requestsAMove,
  process: inProcess,
  start: starting,
  scale: atScale,
  school,
  contest: readingContests,
  coach,
  reports,
  workshop,
};
const PARTS_BY_NAME = {
  profile,
  memory: ownerMemory,
  counts,
  quota: underQuota,
  cold: coldStart,
  limits: withinLimits,
  stranger,
};
const PARTS = { ...USUAL_PARTS, ...PARTS_BY_NAME };
const named = process.argv.slice(2);
const chosen = named.length ? named : Object.keys(USUAL_PARTS);
if (!chosen.every((name) => name in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);

const peer = join(ROOT, "tests/bench/peer");
const needsPeer = chosen.some((name) => ["http", "push", "process"].includes(name));
if (needsPeer && !existsSync(join(peer, "node_modules")))
  execFileSync("npm", ["ci", "--ignore-scripts"], { cwd: peer, stdio: "inherit" });

const shown = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 2 : 0 });
const missed = [];

function print(name, figures, value, { atMost, atLeast } = {}) {
  const target =
    (atMost !== undefined && `at most ${shown(atMost)}`) || (atLeast && `at least ${shown(atLeast)}`) || "";
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? 0);
  if (target && !met) missed.push(`${name.trim()}: ${figures}, for a target of ${target}`);
  console.log(
    `${name.padEnd(58)}${figures.padEnd(30)}${target.padEnd(15)}${target && (met ? "met" : "MISSED")}`.trimEnd(),
  );
}

const report = {
  figure: (name, value, target) => print(name, shown(value), value, target),
  ratio: (name, ours, theirs, target) =>
    print(name, `${shown(ours)} / ${shown(theirs)} = ${shown(ours / theirs)}`, ours / theirs, target),
};

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}. Each figure is a median.`);
for (const name of chosen) {
  console.log(`\n== ${name} (at ${Math.round(process.uptime())} s)`);
  await PARTS[name](report);
}
console.log(`\nThat took ${Math.round(process.uptime())} s.`);
if (!named.length) console.log(`These parts run only by name: ${Object.keys(PARTS_BY_NAME).join(", ")}.`);
console.log(missed.length ? `Missed:\n${missed.join("\n")}` : "Every target that was measured holds.");
process.exit(missed.length ? 1 : 0);
