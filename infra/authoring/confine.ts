import { createContext, Script } from "node:vm";
import { BrokenRule, type Watcher } from "./watcher.ts";

// The VM is used only for its timeout, which stops even an endless loop without a second thread.
const context = createContext({ job: undefined });
const script = new Script("job()");

/** Runs `job` with a time limit. Meanwhile, a game that reads the clock or a random source throws `BrokenRule`. */
export function confine<Result>(watcher: Watcher, seconds: number, job: () => Result): Result {
  const refuseInGame = (name: string): void => {
    if (!watcher.running) return;
    throw new BrokenRule(
      `is impure: ${watcher.running}() uses ${name}. Its only input is its state, the move and the table`,
    );
  };
  const trap = (owner: object, key: string, name: string): (() => void) => {
    const real = Reflect.get(owner, key);
    const trapped = new Proxy(real, {
      apply(target, self, given) {
        refuseInGame(name);
        return Reflect.apply(target, self, given);
      },
      construct(target, given) {
        if (!given.length) refuseInGame(name);
        return Reflect.construct(target, given);
      },
    });
    Reflect.set(owner, key, trapped);
    return () => Reflect.set(owner, key, real);
  };
  const undos = [
    trap(Math, "random", "Math.random"),
    trap(Date, "now", "Date.now"),
    trap(globalThis, "Date", "Date"),
    trap(performance, "now", "performance.now"),
    trap(crypto, "getRandomValues", "crypto"),
    trap(crypto, "randomUUID", "crypto"),
  ];
  try {
    context.job = job;
    return script.runInContext(context, { timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    const where = watcher.running ? `, and ${watcher.running}() had not returned` : "";
    throw new BrokenRule(`never ends, or is too slow: one match took ${seconds} s${where}`);
  } finally {
    for (const undo of undos) undo();
  }
}
