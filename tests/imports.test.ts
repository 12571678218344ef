// Checks which way the source's imports run. Type-only, dynamic and CSS imports count like any other.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const IMPORT = /\b(?:from |import |import\(\s*)"([^"\s]+)"/g;

/** `to` is a path from the project's root, or a package's name. */
const imports = ["shared", "functions", "web", "infra"]
  .flatMap((layer) => readdirSync(ROOT + layer, { recursive: true }).map((name) => `${layer}/${name}`))
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.([cm]?[jt]sx?|css)$/.test(path))
  .flatMap((from) =>
    [...readFileSync(ROOT + from, "utf8").matchAll(IMPORT)].map(([, name]) => {
      const isOurs = name.startsWith(".");
      return { from, to: isOurs ? posix.join(from, "..", name) : name, isOurs };
    }),
  );
const ownImports = imports.filter(({ isOurs }) => isOurs);
const describeImport = ({ from, to }) => `${from} imports ${to}`;

/**
 * A path prefix, and the prefixes of all that its files may import from the project, besides each other. A file follows
 * the first line that it matches. Each prefix is a regular expression.
 */
const MAY_IMPORT = {
  "shared/engine/": [],
  "shared/games/": ["shared/engine/index.ts"],
  "shared/": [],
  "functions/store/": ["shared/"],
  "functions/core/": ["shared/", "functions/store/"],
  "functions/http/": ["shared/", "functions/store/", "functions/core/"],
  "functions/push/": ["shared/", "functions/store/", "functions/core/"],
  "functions/": ["shared/"],
  "infra/": ["shared/", "functions/"],
  // A built-in view uses only the kit (dice-hall/view, its art and its styles), dice-hall/game and the rules.
  "web/games/[^/]+/": ["web/kit/(index.ts|art.ts|.*css)", "shared/engine/index.ts", "shared/games/"],
  "web/styles/": [],
  "web/client/": ["shared/"],
  "web/ui/": ["shared/", "web/client/"],
  "web/kit/": ["shared/", "web/client/", "web/ui/"],
  "web/state/": ["shared/", "web/client/", "web/ui/", "web/kit/"],
  "web/common/": ["shared/", "web/(client|ui|kit|games|state)/"],
  "web/features/": ["shared/", "web/(client|ui|kit|games|state|common)/"],
  "web/formats/": ["shared/", "web/(client|ui|kit|games|state|common|features)/"],
  "web/": ["shared/"],
};

/** The start of `path` that matches `prefix`, if it does. */
const startOf = (path, prefix) => new RegExp(`^${prefix}`).exec(path)?.[0];

function isAgainstLayers({ from, to }) {
  const [prefix, allowed] = Object.entries(MAY_IMPORT).find(([prefix]) => startOf(from, prefix));
  return !to.startsWith(startOf(from, prefix)) && !allowed.some((each) => startOf(to, each));
}

it("imports only from lower layers", () => {
  expect(ownImports.filter(isAgainstLayers).map(describeImport)).toEqual([]);
});

it("keeps AWS out of shared/ and web/", () => {
  const faults = imports.filter(({ from, to }) => /^(shared|web)\//.test(from) && /^(@aws-|aws-cdk)/.test(to));
  expect(faults.map(describeImport)).toEqual([]);
});

it("takes the games from the catalogue that is passed in", () => {
  const mayNameGames = /^(shared\/(games|coach|workshop)\/|functions\/lambda\/environment\.ts|web\/|infra\/)/;
  // damage.ts is not a game, but the formula that the damage calculator shares with one.
  const faults = ownImports.filter(
    ({ from, to }) => /^shared\/games\/(?!damage\.ts)/.test(to) && !mayNameGames.test(from),
  );
  expect(faults.map(describeImport)).toEqual([]);
});

it("imports a contest format's folder only from a registry, or from the same format", () => {
  const formatOf = (path) => /^\w+\/formats\/([^/]+)\//.exec(path)?.[1];
  const faults = ownImports.filter(
    ({ from, to }) => formatOf(to) && formatOf(to) !== formatOf(from) && !/^\w+\/formats\/index\.tsx?$/.test(from),
  );
  expect(faults.map(describeImport)).toEqual([]);
});

/** An import as an edge between two entries of one folder: "a/b/x.ts" to "a/c/y.ts" is "a/b" to "a/c". */
function siblingsOf({ from, to }) {
  const [source, target] = [from.split("/"), to.split("/")];
  const depth = source.findIndex((name, index) => name !== target[index]) + 1 || source.length;
  return [source, target].map((names) => names.slice(0, depth).join("/"));
}

// A cycle between files is also one between entries of the deepest folder that holds them all.
it("has no cycle between files, or between sibling folders at any depth", () => {
  const edges = ownImports.map(siblingsOf);
  const targets = new Map(edges.map(([source]) => [source, new Set()]));
  for (const [source, target] of edges) targets.get(source).add(target);
  function reaches(start, goal) {
    const reached = new Set([start]);
    for (const entry of reached) for (const next of targets.get(entry) ?? []) reached.add(next);
    return reached.has(goal);
  }
  const faults = ownImports.filter((_, index) => reaches(edges[index][1], edges[index][0]));
  expect(faults.map(describeImport)).toEqual([]);
});
