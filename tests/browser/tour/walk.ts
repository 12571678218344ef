import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { startHall } from "../../../infra/local/hall.ts";
import { seededBytes } from "../../support/hall.ts";
import { DESKTOP, expectAccessible } from "../support.ts";

const SIZES = { phone: { width: 360, height: 640 }, laptop: DESKTOP };
const QUIET_MS = 300;

const routeOf = (page) => new URL(page.url()).hash.split(/[/?]/)[1] ?? "";

/** A failed `expect` keeps the whole list in `actual`, and only its start in its message. */
const inWords = (error) => stripVTControlCharacters(`${error.message}\n${error.actual ?? ""}`).trim();

/** Gives a function that waits until the page has stopped fetching, since its parts load one after another. */
function watchRequests(page) {
  let lastRequestAt = 0;
  for (const event of ["request", "requestfinished"]) page.on(event, () => (lastRequestAt = Date.now()));
  return async () => {
    do await sleep(QUIET_MS);
    while (Date.now() - lastRequestAt < QUIET_MS);
    await page.locator(".loading:visible").first().waitFor({ state: "hidden" });
  };
}

/** Runs one file of `parts/` on a hall of its own, and gives its stops. */
export async function walk(browser, folder, part) {
  let ahead = 0;
  const hall = await startHall({ randomBytes: seededBytes(1), now: () => Date.now() + ahead });
  const stops = [];
  const pageErrors = [];
  const settlers = new Map();

  /** Opens an address on a new device. */
  async function visit(address, options = {}) {
    const page = await browser.newPage({ viewport: SIZES.phone, reducedMotion: "reduce", ...options });
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => pageErrors.push(error.stack));
    settlers.set(page, watchRequests(page));
    await page.goto(`${hall.url}/${address}`);
    return page;
  }

  /**
   * Runs `arrive`, and then photographs and checks the page. A fault is noted, and the tour goes on.
   * Give `route` for a screen that takes its own address away.
   */
  async function stop(name, page, arrive, { route } = {}) {
    const faults = [];
    const noteAs = (where) => (error) => faults.push(`${where}: ${inWords(error)}`);
    await Promise.resolve(arrive()).then(settlers.get(page)).catch(noteAs("On the way"));
    const stem = `${String(stops.length + 1).padStart(2, "0")}-${name.toLowerCase().replace(/\W+/g, "-")}`;
    const pictures = [];
    await page.mouse.move(0, 0);
    for (const [size, viewport] of Object.entries(SIZES)) {
      await page.setViewportSize(viewport);
      await page.evaluate(() => scrollTo(0, 0));
      await expectAccessible(page).catch(noteAs(`On a ${size}`));
      // A dialog covers only the window, and a picture of the whole page would misplace it.
      const fullPage = !(await page.locator("dialog[open]").count());
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        pictures.push(`${part}/${stem}-${size}-${colorScheme}.png`);
        await page.screenshot({ path: join(folder, pictures.at(-1)), fullPage });
      }
    }
    await page.setViewportSize(SIZES.phone);
    stops.push({ part, name, route: route ?? routeOf(page), pictures, faults: [...faults, ...pageErrors.splice(0)] });
    console.log(`${part}: ${name}`);
  }

  /** Puts the hall's clock forward. */
  function skip(milliseconds) {
    ahead += milliseconds;
  }

  try {
    const { default: tour } = await import(`./parts/${part}.ts`);
    await tour({ hall, visit, stop, skip });
  } catch (error) {
    stops.push({ part, name: "The rest of this part", pictures: [], faults: [error.stack] });
  } finally {
    for (const page of settlers.keys()) await page.close();
    await hall.close();
  }
  return stops;
}
