import { PassThrough, Readable } from "node:stream";
import { run } from "../../../infra/cli/run.ts";
import { ok } from "../../support/hall.ts";

/** Runs `dice-hall` in this process, with `typed` on its standard input. */
export async function diceHall(words, typed = "") {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const texts = Promise.all([stdout, stderr].map(async (stream) => Buffer.concat(await stream.toArray()).toString()));
  const code = await run(words, { stdin: Readable.from([typed]), stdout, stderr });
  stdout.end();
  stderr.end();
  const [out, err] = await texts;
  return { code, out, err };
}

/** Runs `dice-hall` as if in a terminal, and types one answer at each question. An answer may be a function. */
export async function diceHallAsked(words, answers) {
  const terminal = () => Object.assign(new PassThrough(), { isTTY: true });
  const [stdin, stdout, stderr] = [terminal(), terminal(), terminal()];
  const said = { out: "", err: "" };
  const left = [...answers];
  stdout.on("data", (text) => (said.out += text));
  stderr.on("data", async (text) => {
    said.err += text;
    if (!`${text}`.endsWith("] ")) return;
    const answer = left.shift() ?? "";
    const line = typeof answer === "function" ? await answer() : answer;
    setImmediate(() => stdin.write(`${line}\n`));
  });
  const code = await run(words, { stdin, stdout, stderr });
  await new Promise(setImmediate);
  return { code, ...said };
}

/** The flags that name a hall from `useHalls`. */
export const at = ({ endpoint, table }) => ["--dynamodb", endpoint, "--table", table];

/** Players in several scripts, with finished, cancelled, waiting and open matches. */
export async function populate(hall) {
  const players = await hall.register("Ann", "Zoë O'Neil", "李雷", "Даша");
  const [ann, zoe, lei, dasha] = players;
  const finished = await hall.playOut(await hall.seat([ann, zoe, lei], { game: "maxi", bid: 20 }), players);
  await hall.playOut(await hall.seat([dasha], { game: "treasure-hunt" }), players);
  await ok(dasha.leave(await hall.seat([dasha], { game: "maxi", bid: 1 })));
  await hall.seat([lei], { game: "maxi", bid: 5, public: true });
  const open = await hall.seat([ann, zoe], { game: "bunco", bid: 10 });
  return { players, finished, open };
}
