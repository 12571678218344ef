import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { bundleFunctions, bundlePage } from "../../infra/aws/bundle.ts";
import { checkOptions, readContext } from "../../infra/aws/options.ts";
import { ROOT } from "../../infra/core/root.ts";
import { loadGames } from "../../infra/games/load.ts";
import { buildPage } from "../../infra/page/build.ts";
import { ok } from "../support/hall.ts";
import { runApp } from "./aws/synth.ts";
import { diceHall } from "./cli/command.ts";
import { openHall, spawnHall } from "./local/running.ts";
import { scratchFolder } from "./local/scratch.ts";

const HIGH_ROLL = join(ROOT, "tests/fixtures/games/high-roll.ts");
const BODY = `id: "mine", name: "Mine", minSeats: 1, maxSeats: 1, forChips: false, start: () => 0,
  standing: (n) => (n ? { winner: 0 } : { turn: 0 }), legalMoves: () => [1], play: () => 1, view: (n) => n`;

/** A folder outside the checkout, with no node_modules in reach. */
function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

describe("the synth", () => {
  it("reads `games` from -c and from cdk.json", () => {
    const read = (games) => checkOptions(readContext({ games }).props).games;
    expect(read(" bunco, ./my game.ts,")).toEqual(["bunco", "./my game.ts"]);
    expect(read(["bunco", "./a,b.ts"])).toEqual(["bunco", "./a,b.ts"]);
    for (const wrong of ["", [], [3], [" "], true]) expect(() => read(wrong)).toThrow("games must be a list of one");
  });

  it("bundles the chosen games, in TypeScript or CommonJS, with their own files and zod", async () => {
    const folder = folderWith({
      "package.json": '{"type":"module"}',
      "typed/rules.ts": `import { z } from "zod"; import { move } from "./parts/move.js";
        export default { ${BODY}, schemas: { move, options: z.object({ hardMode: z.boolean().default(false) }) } };`,
      "typed/parts/move.ts": 'import * as z from "zod/mini"; export const move: z.ZodMiniType = z.literal(1);',
      "old/package.json": "{}",
      "old/rules.js": `module.exports = require("dice-hall/game").defineGame({ ${BODY.replace("mine", "by-hand")} });`,
      "old/compiled.js": `exports.__esModule = true; exports.default = { ${BODY.replace("mine", "compiled")} };`,
    });
    const own = ["typed", "old", "old/compiled.js"].map((name) => join(folder, name));
    bundleFunctions(["catalogue"], folder, loadGames([...own, "bunco"]));
    const { handler } = await import(pathToFileURL(join(folder, "catalogue/index.mjs")).href);
    const get = async (rawPath) => (await handler({ rawPath, requestContext: { http: { method: "GET" } } })).body;
    const { games } = JSON.parse(await get("/api/games"));
    expect(games.map(({ id }) => id)).toEqual(["mine", "by-hand", "compiled", "bunco"]);
    expect(await get("/api/openapi.json")).toContain("hardMode");
  });

  it("stops with one line at a game that does not load", async () => {
    const games = join(folderWith({ "bad.ts": "export default {};" }), "bad.ts");
    await expect(runApp(scratchFolder(), { games })).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Cannot load the game in .*bad.ts: "id" must be .*\n$/),
    });
  });
});

describe("the command line", () => {
  it.each([
    [{ "rules.ts": "\nexport default {" }, /rules.ts: Expected .*rules.ts, line 2\)/],
    [{ "rules.ts": 'import "node:fs";' }, /Could not resolve "node:fs" .*rules.ts, line 1\)/],
    [{ "rules.ts": 'import "./a.ts";', "a.ts": '\n\nthrow new Error("Oh");' }, /rules.ts: Error: Oh .*a.ts, line 3\)/],
    [{ "rules.ts": `export const game = { ${BODY} };` }, /its default export must be/],
    [{ "rules.ts": `export default { ${BODY}, id: "bunco" };` }, /a built-in game has the id "bunco"/],
    [{ "other.ts": "" }, /the folder has no rules.ts/],
  ])("does not serve %j", async (files, cause) => {
    const flags = ["--port", "0", "--data", scratchFolder(), "--games", `maxi,${folderWith(files)}`];
    const { code, out, err } = await diceHall(["serve", ...flags]);
    expect([code, out, err]).toEqual([1, "", expect.stringMatching(cause)]);
    expect(err).toMatch(/^Cannot load the game in .*\n$/);
  });

  it("lets an owner's game keep an id that was built in later, and shows nothing of the built-in game", async () => {
    const games = loadGames([
      "maxi",
      folderWith({ "rules.ts": `export default { ${BODY}, id: "yacht", name: "Mine" };` }),
    ]);
    expect(games.catalogue.known.filter(({ id }) => id === "yacht")).toMatchObject([{ name: "Mine" }]);
    expect([...(await buildPage({ games })).keys()].filter((path) => path.includes("yacht"))).toEqual([]);
  });

  it("stops serve and the synth at a view that does not compile", async () => {
    const folder = folderWith({ "rules.ts": `export default { ${BODY} };`, "view.tsx": "\nexport default <p>;" });
    const cause = /^Cannot build the page: .*view.tsx, line 2: /;
    const served = await diceHall(["serve", "--port", "0", "--data", scratchFolder(), "--games", folder]);
    expect(served).toMatchObject({ code: 1, out: "", err: expect.stringMatching(cause) });
    expect(() => bundlePage("Hall", scratchFolder(), [folder])).toThrow(cause);
  });

  it("serves, checks and verifies a hall with no built-in game", async () => {
    const file = join(scratchFolder(), "high roll.ts");
    copyFileSync(HIGH_ROLL, file);
    const { url, call, register } = await spawnHall("--data", scratchFolder(), "--games", file);
    expect((await ok(call("GET /api/games"))).games).toMatchObject([{ id: "high-roll" }]);
    const askedForRules = { code: 1, out: expect.stringMatching(/^(ok .*\n)+FAILED .* with --games.\n$/) };
    expect(await diceHall(["check", url, "--play"])).toMatchObject(askedForRules);
    expect(await diceHall(["check", url, "--play", "--games", file])).toMatchObject({ code: 0 });

    const [ann, bob] = [await register("Ann"), await register("Bob")];
    const { id } = await ok(ann.create({ game: "high-roll" }));
    const started = await ok(call(`POST /api/matches/${id}/seats`, { token: bob.token, body: {} }));
    await ok(bob.move(await ok(ann.move(started))));
    const link = `${url}/#/match/${id}`;
    expect(await diceHall(["verify", link])).toMatchObject({ code: 1, err: expect.stringContaining("--games") });
    expect(await diceHall(["verify", link, "--games", file])).toMatchObject({ code: 0 });
  });

  it.each(["bunco", "treasure-hunt"])("checks a hall that offers only %s", async (id) => {
    const { url } = await openHall({ games: loadGames([id]) });
    expect(await diceHall(["check", url, "--play"])).toMatchObject({ code: 0 });
  });
});
