import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function findChromium() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => PROGRAMS.map((name) => join(folder, name)));
  return [process.env.CHROMIUM_PATH, ...onPath].find((path) => path && existsSync(path));
}

// Unseen, each window would still draw its address bar's menus, which costs more than opening the hall.
const args = ["--disable-gpu", "--disable-quic", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"];

export function launchChromium(executablePath = findChromium()) {
  if (!executablePath) throw new Error("Chromium was not found. Install it, or set CHROMIUM_PATH.");
  return chromium.launch({ executablePath, args });
}

/** A browser that keeps its storage and its history in `folder`, as a school's laptop does. */
export function openProfile(folder) {
  return chromium.launchPersistentContext(folder, { executablePath: findChromium(), args, reducedMotion: "reduce" });
}
