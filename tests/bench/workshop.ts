import { startHall } from "../../infra/local/hall.ts";
import { launchChromium } from "../browser/chromium.ts";
import { median } from "./measure.ts";

const RUNS = 3;
const MILLION = { press: "Roll 1,000,000", until: "1,000,000 rolls." };
const CASES = [
  ["a million of two dice", "roll?dice=6,6", MILLION, { atMost: 2000 }],
  ["a million of five d100", "roll?dice=100,100,100,100,100", MILLION, { atMost: 2000 }],
  ["a million of five, weighted", `roll?dice=${Array(5).fill("1:100.2:430")}`, MILLION, { atMost: 2000 }],
  ["10,000 matches of Pig", "pig?hold=20,best", { press: "Play 10,000", until: "10,000 matches." }],
];

/** Runs in the page: presses a button, and times the result and the longest gap between frames. */
async function timePress({ press, until }) {
  const start = performance.now();
  let [last, longest] = [start, 0];
  [...document.querySelectorAll("button")].find(({ textContent }) => textContent === press).click();
  while (!document.querySelector(".workshop-tray").textContent.includes(until)) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  return { whole: last - start, longest };
}

export async function workshop(report) {
  const [hall, browser] = await Promise.all([startHall(), launchChromium()]);
  for (const [name, tail, action, target] of CASES) {
    const runs = [];
    while (runs.length < RUNS) {
      const page = await browser.newPage();
      await page.goto(`${hall.url}/#/workshop/${tail}`);
      if (action === MILLION) await page.getByText("Roll without a prediction").click();
      await page.getByText(action.press).waitFor();
      runs.push(await page.evaluate(timePress, action));
      await page.close();
    }
    report.figure(`Workshop, ${name}: ms`, median(runs.map(({ whole }) => whole)), target);
    report.figure(`Workshop, ${name}: longest frame, ms`, median(runs.map(({ longest }) => longest)));
  }
  await Promise.all([browser.close(), hall.close()]);
}
