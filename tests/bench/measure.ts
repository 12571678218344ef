import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROUNDS = 5;
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The environment of this process and of those that it starts. */
export const OFFLINE = Object.assign(process.env, {
  NODE_ENV: "production",
  AWS_ACCESS_KEY_ID: "local",
  AWS_SECRET_ACCESS_KEY: "local",
  AWS_REGION: "us-east-1",
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
});

const scratch = mkdtempSync(join(tmpdir(), "dice-hall-bench-"));
const groups = new Set<number>();
process.on("SIGINT", () => process.exit(130));
process.on("exit", () => {
  for (const group of groups) process.kill(-group, "SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

export const newFolder = () => mkdtempSync(join(scratch, "data-"));

export const median = (values) => values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each side's results over the rounds. The sides take turns, so that a busy moment hits them alike; a first round warms them up. */
export async function inTurn(sides, rounds = ROUNDS) {
  const results = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, measure] of Object.entries(sides)) {
      const result = await measure();
      if (round) results[name].push(result);
    }
  }
  return results;
}

export async function mediansInTurn(sides, rounds) {
  return Object.fromEntries(
    Object.entries(await inTurn(sides, rounds)).map(([name, results]) => [name, median(results.flat())]),
  );
}

/** Starts a program that prints its address, in a process group of its own. */
export async function startServer(command, args) {
  const child = spawn(command, args, { cwd: ROOT, env: OFFLINE, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  groups.add(child.pid);
  const closed = once(child, "close").then(() => groups.delete(child.pid));
  for await (const line of createInterface({ input: child.stdout })) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!url) continue;
    return {
      url,
      pid: child.pid,
      async stop() {
        child.stdout.resume();
        process.kill(-child.pid, "SIGTERM");
        await closed;
      },
    };
  }
  throw new Error(`${command} ${args.join(" ")} did not start.`);
}

export const startScript = (...args) => startServer(process.execPath, ["--import", "tsx", ...args]);
export const startHall = (data = newFolder()) =>
  startScript("infra/cli/main.ts", "serve", "--port", "0", "--data", data);

const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** A POST if there is a body. node:http, because fetch would cost more than the move. */
export function call(url, { token, body } = {}) {
  const options = { agent, method: body ? "POST" : "GET", headers: token ? { authorization: `Bearer ${token}` } : {} };
  return new Promise((resolve, reject) => {
    const outgoing = request(url, options, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (chunk) => {
        text += chunk;
      });
      response.on("end", () => (response.statusCode < 300 ? resolve(JSON.parse(text)) : reject(new Error(text))));
    });
    outgoing.on("error", reject).end(body && JSON.stringify(body));
  });
}
