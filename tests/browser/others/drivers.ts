// Playwright drives only its own builds of Firefox and WebKit. These drive the system's, by the standard protocols.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";

const PATIENCE_MS = 90_000;

/** Tries until the attempt gives something. */
export async function until(what, attempt) {
  let cause: unknown;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(200)) {
    const found = await attempt().catch((error) => {
      cause = error;
    });
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program with a home of its own. `cleanups` gets what ends it and its children. */
async function launch(cleanups, program, argsFor) {
  const home = await mkdtemp(join(tmpdir(), "dice-hall-browser-"));
  cleanups.push(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
  const child = spawn(program, argsFor(home), { detached: true, stdio: "ignore", env: { ...process.env, HOME: home } });
  await once(child, "spawn");
  cleanups.push(() => child.exitCode === null && process.kill(-child.pid));
}

/** By WebDriver BiDi, which Firefox speaks itself. */
export async function firefox(cleanups, viewport) {
  const port = await freePort();
  await launch(cleanups, "firefox-esr", (home) => ["--headless", "--profile", home, `--remote-debugging-port=${port}`]);
  const socket = await until("Firefox", async () => {
    const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(opening, "open");
    return opening;
  });
  cleanups.push(() => socket.terminate());
  const waiting = [];
  socket.on("message", (data) => {
    const reply = JSON.parse(String(data));
    waiting[reply.id]?.(reply);
  });
  async function send(method, params) {
    const reply = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }));
    });
    if (reply.error) throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  }
  const { capabilities } = await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport });
  return {
    version: capabilities.browserVersion,
    go: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    act: (source) => send("input.performActions", { context, actions: [source] }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    async read(code) {
      const expression = `JSON.stringify((${code}) ?? null)`;
      const { result, exceptionDetails } = await send("script.evaluate", {
        expression,
        target: { context },
        awaitPromise: false,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
  };
}

/** By WebDriver, in a window that nobody sees. */
export async function webkit(cleanups, viewport) {
  const port = await freePort();
  await launch(cleanups, "xvfb-run", () => ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`]);
  async function send(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await until("WebKitWebDriver", () => send("/status"));
  const { sessionId, capabilities } = await send("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, viewport);
  return {
    version: capabilities.browserVersion,
    go: (url) => send(`${session}/url`, { url }),
    act: (source) => send(`${session}/actions`, { actions: [source] }),
    screenshot: () => send(`${session}/screenshot`),
    read: (code) => send(`${session}/execute/sync`, { script: `return (${code})`, args: [] }),
  };
}
