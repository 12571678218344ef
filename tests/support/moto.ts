import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describeWith } from "./optional.ts";

// One thread, because moto's threaded server is not atomic. It stops when its stdin closes, so it never outlives a test.
const SERVER = `
import logging, os, sys, threading
from moto.server import create_backend_app
from werkzeug.serving import make_server
logging.getLogger("werkzeug").setLevel(logging.ERROR)
server = make_server("127.0.0.1", 0, create_backend_app("dynamodb"), threaded=False)
threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
print(server.server_port, flush=True)
server.serve_forever()
`;

const HAS_MOTO =
  "import sys, importlib.util as u; sys.exit(not all(map(u.find_spec, ['moto', 'flask', 'flask_cors'])))";

function findPython(): string | undefined {
  const { MOTO_PYTHON } = process.env;
  const candidates = MOTO_PYTHON ? [MOTO_PYTHON] : [join(homedir(), ".cache/dice-hall/moto/bin/python"), "python3"];
  return candidates.find((python) => spawnSync(python, ["-c", HAS_MOTO]).status === 0);
}

async function startMoto(python: string) {
  const moto = spawn(python, ["-c", SERVER], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(moto, "exit");
  for await (const port of createInterface({ input: moto.stdout })) {
    return {
      endpoint: `http://127.0.0.1:${port}`,
      async close() {
        moto.stdin.end();
        await exited;
      },
    };
  }
  throw new Error(`moto did not start under ${python}.`);
}

/** Runs `suite` where moto is installed. `open` gives what `startEmulator` gives, so one suite can run on both. */
export function describeWithMoto(title: string, suite: (open: () => ReturnType<typeof startMoto>) => void): void {
  describeWith("moto (set MOTO_PYTHON to a Python that has moto[server])", findPython(), title, (python) =>
    suite(() => startMoto(python)),
  );
}
