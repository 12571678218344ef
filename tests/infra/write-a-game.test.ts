import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { ROOT } from "../../infra/core/root.ts";
import { loadGames } from "../../infra/games/load.ts";
import { buildPage } from "../../infra/page/build.ts";
import { diceHall } from "./cli/command.ts";
import { scratchFolder } from "./local/scratch.ts";

const TSC = join(ROOT, "node_modules/.bin/tsc");
const guide = readFileSync(join(ROOT, "docs/write-a-game.md"), "utf8");
const blocks = [...guide.matchAll(/^```[jt]sx?(?: title="([^"]+)")?\n(.*?)^```/gms)];

/** A CommonJS project with the package in it, compiled and laid out as npm would leave it. */
let project: string;
beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "dice-hall-"));
  const installed = join(project, "node_modules/dice-hall");
  for (const part of ["package.json", "shared"]) cpSync(join(ROOT, part), join(installed, part), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(installed, "node_modules"));
  symlinkSync(join(ROOT, "node_modules/preact"), join(project, "node_modules/preact"));
  writeFileSync(join(project, "package.json"), "{}");
  execFileSync(TSC, ["-p", join(ROOT, "infra/tsconfig.package.json"), "--outDir", join(installed, "dist")]);
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

function run(program, ...words) {
  try {
    return execFileSync(program, words, { cwd: project, encoding: "utf8" });
  } catch ({ stdout, stderr }) {
    throw new Error(stdout + stderr);
  }
}

async function expectSound(folder, textOfView) {
  expect(run(process.execPath, "--test", "--test-reporter=tap", join(folder, "rules.test.mjs"))).toMatch(/# pass [12]/);
  expect(await diceHall(["try-game", folder, "--matches", "40"])).toMatchObject({ code: 0 });
  const page = await buildPage({ games: loadGames([folder]) });
  expect([...page.values()].some(({ body }) => Buffer.from(body).includes(textOfView))).toBe(true);
  expect(run(TSC, "-p", folder)).toBe("");
}

it("new-game writes a game that plays, passes its test and has sound types, and never overwrites", async () => {
  const folder = join(project, "games/lucky-7");
  const { code, out } = await diceHall(["new-game", join(project, "games/Lucky 7")]);
  expect([code, out]).toEqual([0, expect.stringContaining(`npx dice-hall serve --games ${folder}\n`)]);
  expect(out).not.toContain("need dice-hall installed");
  expect(loadGames([folder]).catalogue.offered).toMatchObject([{ id: "lucky-7", name: "Lucky 7" }]);
  cpSync(join(ROOT, "tests/fixtures/games/high-roll.ts"), join(folder, "high-roll.ts"));
  await expectSound(folder, "do you dare to go?");

  writeFileSync(join(folder, "rules.ts"), "mine");
  expect(await diceHall(["new-game", folder])).toMatchObject({ code: 1, err: expect.stringContaining("exists") });
  expect(readFileSync(join(folder, "rules.ts"), "utf8")).toBe("mine");
});

it.each(["7up", "pig", "a--b", "dés"])("new-game refuses the name %s", async (name) => {
  expect(await diceHall(["new-game", join(scratchFolder(), name)])).toMatchObject({ code: 2 });
});

it("the guide's code works, before and after its change of rules", async () => {
  const folder = join(project, "last-stone");
  const write = ([, file, code]) => {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), code);
  };
  blocks.slice(0, -1).forEach(write);
  expect(await diceHall(["try-game", folder, "--matches", "40"])).toMatchObject({ code: 0 });

  const faceDown = join(project, "face-down");
  expect((await diceHall(["try-game", faceDown, "--matches", "40"])).out).toContain("Mean score");
  cpSync(join(ROOT, "templates/game/tsconfig.json"), join(faceDown, "tsconfig.json"));
  expect(run(TSC, "-p", faceDown)).toBe("");

  const script = `import { advise } from "dice-hall/coach";
    import { loadSolver } from "dice-hall/testing";
    const solvers = [loadSolver(new URL("./last-stone/solver.ts", import.meta.url))];
    const match = { game: "last-stone", gameRules: 1, seatCount: 2, turn: 0, view: { stones: 6 }, legalMoves: [1, 2, 3] };
    console.log(advise(match, { solvers }).map(({ chance }) => chance).join());`;
  writeFileSync(join(project, "coach.mjs"), script);
  expect(run(process.execPath, "coach.mjs")).toBe("0,1,0\n");

  cpSync(join(folder, "rules.ts"), join(folder, "rules-1.ts"));
  write(blocks.at(-1));
  cpSync(join(ROOT, "templates/game/tsconfig.json"), join(folder, "tsconfig.json"));
  await expectSound(folder, "Whoever takes the last one wins.");
  const { catalogue } = loadGames([folder]);
  const moveCounts = [1, 2].map((version) => catalogue.find("last-stone", version).legalMoves({ stones: 9 }).length);
  expect(moveCounts).toEqual([3, 4]);
});
