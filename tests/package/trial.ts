// Installs the package as its users do, outside the checkout, and uses it. It needs the registry, so it is not in `npm test`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../infra/core/root.ts";
import { playHiddenHand, writeGuidesGame } from "./hidden-hand.ts";
import { playOwnGames } from "./own-games.ts";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const versionOf = (name) => `${name}@${readJson(ROOT, "node_modules", name, "package.json").version}`;

const GAMES = ["--games", "./sixteen,bunco,./high-roll.ts,./face-down"];

// npm puts the checkout's tools on the path, where they could hide something that the package lacks.
const env = {
  ...process.env,
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.endsWith("node_modules/.bin"))
    .join(":"),
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
};

function run(cwd, program, ...words) {
  console.log(`$ ${program} ${words.join(" ")}`);
  execFileSync(program, words, { cwd, env, stdio: "inherit" });
}

function tryWritingGames(project) {
  copyFileSync(join(ROOT, "tests/fixtures/games/high-roll.ts"), join(project, "high-roll.ts"));
  run(project, "npx", "--no", "dice-hall", "new-game", "sixteen");
  run(project, "npx", "--no", "dice-hall", "try-game", "./sixteen", "--matches", "200");
  run(project, process.execPath, "--test", "sixteen/rules.test.mjs");
  run(project, join(ROOT, "node_modules/.bin/tsc"), "-p", "sixteen");
  writeGuidesGame(project);
  run(project, "npx", "--no", "dice-hall", "try-game", "./face-down", "--matches", "200");
}

function tryTheCoach(project) {
  const script = `import assert from "node:assert/strict";
    import { advise } from "dice-hall/coach";
    const view = { goal: 100, seat: 0, banked: [0, 0], turnPoints: 0 };
    const [{ chance }] = advise({ game: "pig", gameRules: 1, seatCount: 2, turn: 0, view, legalMoves: [{ action: "roll" }] });
    assert.equal(chance.toFixed(4), "0.5306");`;
  writeFileSync(join(project, "coach.mjs"), script);
  run(project, process.execPath, "coach.mjs");
}

async function tryServing(project) {
  // A process group of its own, because npx does not pass a signal on through its shell.
  const options = { cwd: project, env, detached: true, stdio: ["ignore", "pipe", "inherit"] };
  const hall = spawn("npx", ["--no", "dice-hall", "serve", "--port", "0", ...GAMES], options);
  const closed = once(hall, "close");
  try {
    const { value: line } = await createInterface({ input: hall.stdout })[Symbol.asyncIterator]().next();
    const url = /http:\S+/.exec(line)?.[0];
    assert(url, `serve printed no address: ${line}`);
    run(project, "npx", "--no", "dice-hall", "check", url, "--play");
    const links = [...(await playOwnGames(url)), await playHiddenHand(url)];
    for (const link of links) run(project, "npx", "--no", "dice-hall", "verify", link, ...GAMES);
  } finally {
    if (hall.exitCode === null) process.kill(-hall.pid, "SIGTERM");
    await closed;
  }
  run(project, "npx", "--no", "dice-hall", "audit", ...GAMES);
}

function trySynthesizing(project) {
  assert(!existsSync(join(project, "node_modules/dice-hall/node_modules/aws-cdk-lib")), "It has its own CDK.");
  copyFileSync(join(ROOT, "tests/package/app.ts"), join(project, "app.ts"));
  const compilerOptions = { module: "nodenext", target: "es2022", strict: true, skipLibCheck: true };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["app.ts", "high-roll.ts"] }));
  run(project, join(ROOT, "node_modules/.bin/tsc"));
  run(project, process.execPath, "app.js");

  const resources = Object.values(readJson(project, "cdk.out/School.template.json").Resources);
  const all = (type) => resources.filter(({ Type }) => Type === type).map(({ Properties }) => Properties);
  const inAsset = (key, file) => join(project, "cdk.out", `asset.${key.replace(".zip", "")}`, file);
  assert.equal(all("AWS::DynamoDB::Table").length, 2);
  const names = all("AWS::CloudFront::CachePolicy").map(({ CachePolicyConfig }) => CachePolicyConfig.Name);
  assert.notDeepEqual(...names);
  const titles = all("Custom::CDKBucketDeployment")
    .map(({ SourceObjectKeys }) => inAsset(SourceObjectKeys[0], "index.html"))
    .filter(existsSync)
    .map((file) => /<title>(.*)</.exec(readFileSync(file, "utf8"))[1]);
  assert.deepEqual(titles, ["Room 9", "Dice Hall"]);

  const hasOwnView = all("Custom::CDKBucketDeployment")
    .map(({ SourceObjectKeys }) => inAsset(SourceObjectKeys[0], "assets"))
    .filter(existsSync)
    .map((folder) => readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes("dare to go?")));
  assert.deepEqual(hasOwnView, [true, false]);

  const { Code } = all("AWS::Lambda::Function").find(({ Description }) => Description === "Dice Hall: catalogue");
  const call = `const { handler } = await import(${JSON.stringify(pathToFileURL(inAsset(Code.S3Key, "index.mjs")))});
    const { body } = await handler({ rawPath: "/api/games", requestContext: { http: { method: "GET" } } });
    const ids = JSON.parse(body).games.map(({ id }) => id).join();
    if (ids !== "sixteen,bunco,high-roll") throw new Error("The deployed hall offers " + ids);`;
  execFileSync(process.execPath, ["--input-type=module", "-e", call], { env: { ...env, TABLE_NAME: "unused" } });
}

/** The SDK's packages take any later version of each other, so the package brings the lockfile's with it. */
function checkTheSdk(project) {
  const locked = Object.entries(readJson(ROOT, "package-lock.json").packages);
  const sdk = locked.filter(([path, { dev }]) => !dev && /^node_modules\/@(aws-sdk|smithy)\//.test(path));
  assert(sdk.length > 5);
  for (const [path, { version }] of sdk)
    assert.equal(readJson(project, "node_modules/dice-hall", path, "package.json").version, version, path);
}

async function trial(project, type, source) {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type }));
  const own = ["aws-cdk-lib", "constructs"].map(versionOf);
  run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", "--engine-strict", source, ...own);
  checkTheSdk(project);
  tryWritingGames(project);
  tryTheCoach(project);
  await tryServing(project);
  trySynthesizing(project);
}

const scratch = mkdtempSync(join(tmpdir(), "dice-hall-package-"));
try {
  run(ROOT, "npm", "pack", "--silent", "--pack-destination", scratch);
  const { name, version } = readJson(ROOT, "package.json");
  await trial(join(scratch, "from-pack"), "module", join(scratch, `${name}-${version}.tgz`));
  // `cdk init` makes a CommonJS project.
  await trial(join(scratch, "from-git"), "commonjs", `git+${pathToFileURL(ROOT)}`);
  console.log("The package works from npm pack and from git.");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
