import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { startHall } from "../../../infra/local/hall.ts";
import { ok, playerOf } from "../../support/hall.ts";

export const MAIN = fileURLToPath(new URL("../../../infra/cli/main.ts", import.meta.url));

/** A hall's API over real HTTP. */
export function clientOf(url) {
  async function call(line, { token, body } = {}) {
    const [method, path] = line.split(" ");
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  }
  const register = async (name) =>
    playerOf(call, name, (await ok(call("POST /api/players", { body: { name } }))).token);
  return { url, call, register };
}

/** A hall in this process, for as long as the running test. */
export async function openHall(options = {}) {
  const hall = await startHall(options);
  onTestFinished(hall.close);
  return { ...hall, ...clientOf(hall.url) };
}

/** The real `dice-hall serve` in a process of its own. Rejects with what it said, if it exits without opening. */
export async function spawnHall(...flags) {
  const child = spawn(process.execPath, ["--import", "tsx", MAIN, "serve", "--port", "0", ...flags]);
  const errors = child.stderr.toArray().then((chunks) => chunks.join(""));
  const exited = once(child, "exit").then(async ([code]) => ({ code, stderr: await errors }));
  const stop = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop("SIGKILL"));
  const said = [];
  for await (const line of createInterface({ input: child.stdout })) {
    said.push(line);
    if (!line.includes("Ctrl+C")) continue;
    const [greeting] = said;
    return { ...clientOf(/http:\S+/.exec(greeting)[0]), greeting, said, pid: child.pid, stop };
  }
  throw await exited;
}
