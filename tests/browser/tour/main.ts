// Photographs every screen and checks its accessibility: `npm run tour -- FOLDER [part...]`.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { ROOT } from "../../../infra/core/root.ts";
import { launchChromium } from "../chromium.ts";
import { indexPage } from "./index-page.ts";
import { walk } from "./walk.ts";

const PARTS = readdirSync(new URL("parts", import.meta.url)).map((file) => basename(file, ".ts"));

/** Read from the source, because the page's modules run only in a browser. */
function routesOfRouter() {
  const source = readFileSync(join(ROOT, "web", "app.tsx"), "utf8");
  const [table = ""] = /^const SCREENS\b.*?^\]\);/ms.exec(source) ?? [];
  const routes = [...table.matchAll(/^ {2}\[\s*"([^"]*)",/gm)].map(([, route]) => route);
  assert(routes.length, "The tour cannot find the table SCREENS in web/app.tsx.");
  return routes;
}

const [target, ...named] = process.argv.slice(2);
if (!target || named.some((part) => !PARTS.includes(part))) {
  console.error(`Usage: npm run tour -- FOLDER [part...]\nThe parts are ${PARTS.join(", ")}.`);
  process.exit(2);
}
const folder = resolve(target);
const recordOf = (part) => join(folder, part, "stops.json");
const routes = routesOfRouter();

const browser = await launchChromium();
try {
  for (const part of named.length ? named : PARTS) {
    // Only a folder that an earlier tour wrote is emptied.
    if (existsSync(recordOf(part))) rmSync(join(folder, part), { recursive: true });
    mkdirSync(join(folder, part), { recursive: true });
    const stops = await walk(browser, folder, part);
    writeFileSync(recordOf(part), JSON.stringify(stops, null, 2));
  }
} finally {
  await browser.close();
}

// The index and the verdict take in the parts that earlier runs left in the folder.
const walked = PARTS.filter((part) => existsSync(recordOf(part)));
const stops = walked.flatMap((part) => JSON.parse(readFileSync(recordOf(part), "utf8")));
writeFileSync(join(folder, "index.html"), indexPage(stops));

const faults = stops.flatMap(({ part, name, faults }) => faults.map((fault) => `${part}, ${name}: ${fault}`));
if (walked.length === PARTS.length) {
  const missed = routes.filter((route) => !stops.some((stop) => stop.route === route));
  faults.push(...missed.map((route) => `The route #/${route} has no stop.`));
}
for (const fault of faults) console.error(fault);
console.log(`Parts: ${walked.length} of ${PARTS.length}. Stops: ${stops.length}. Faults: ${faults.length}.`);
console.log(join(folder, "index.html"));
if (faults.length) process.exitCode = 1;
