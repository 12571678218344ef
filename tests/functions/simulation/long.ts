// `npm run simulate -- STORE OPERATIONS [FIRST_SEED]`: runs long seeds, until so many operations are made.
import { spawnSync } from "node:child_process";
import { ROOT } from "../../../infra/core/root.ts";

const STORES = ["DynamoDB", "SQLite"];
const OPERATIONS_OF_VISITORS = 5000;
/** A new process frees the emulator's memory, but is slow until it has warmed up. */
const SEEDS_IN_A_PROCESS = 4;

const [store = "DynamoDB", wanted = "100000", firstSeed = "1"] = process.argv.slice(2);
if (!STORES.includes(store)) throw new Error(`The stores are ${STORES.join(" and ")}.`);

function testsOf(seeds) {
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "simulation.test", "-t", `on ${store}`, "--reporter=json"];
  const env = { ...process.env, SEED: seeds, OPERATIONS: `${OPERATIONS_OF_VISITORS}` };
  const { stdout } = spawnSync(process.execPath, vitest, { cwd: ROOT, env, stdio: ["ignore", "pipe", "inherit"] });
  const [{ assertionResults, message }] = JSON.parse(stdout.toString()).testResults;
  if (message) throw new Error(message);
  return assertionResults.filter(({ status }) => status !== "skipped");
}

const parts = {};
const total = { operations: 0, faults: 0 };
for (let seed = Number(firstSeed); total.operations < Number(wanted); seed += SEEDS_IN_A_PROCESS) {
  const seeds = `${seed}-${seed + SEEDS_IN_A_PROCESS - 1}`;
  for (const { status, fullName, failureMessages, meta } of testsOf(seeds)) {
    if (status !== "passed") {
      console.log(`FAILED ${fullName}\n${failureMessages.join("\n")}`);
      process.exitCode = 1;
      continue;
    }
    parts[meta.part] ??= { operations: 0, faults: 0 };
    for (const sum of [parts[meta.part], total]) {
      sum.operations += meta.operations;
      sum.faults += meta.faults;
    }
  }
  console.log(`After seeds ${seeds}: ${total.operations} operations, under ${total.faults} faults.`);
  // Failed tests count no operations, so the goal might never be reached.
  if (process.exitCode) break;
}
console.table({ ...parts, total });
