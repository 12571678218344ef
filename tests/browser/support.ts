import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { startHall } from "../../infra/local/hall.ts";
import { seededBytes } from "../support/hall.ts";
import { describeWith } from "../support/optional.ts";
import { findChromium, launchChromium } from "./chromium.ts";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/**
 * A suite with a browser. `openHall(options)` starts a hall with seeded dice, and `visit(hall, hash, contextOptions)`
 * opens it on a new phone. Both are closed after each test, which fails if any page logged an error.
 */
export function describeInBrowser(title, suite) {
  describeWith("Chromium", findChromium(), title, (path) => {
    let browser: Awaited<ReturnType<typeof launchChromium>>;
    const opened = [];
    const errors = [];
    beforeAll(async () => {
      browser = await launchChromium(path);
    });
    afterAll(() => browser.close());
    afterEach(async () => {
      for (const each of opened.splice(0).reverse()) await each.close();
      expect(errors.splice(0)).toEqual([]);
    });

    async function openHall({ seed = 1, ...options } = {}) {
      const hall = await startHall({ randomBytes: seededBytes(seed), ...options });
      let closing: Promise<void> | undefined;
      opened.push({ ...hall, close: () => (closing ??= hall.close()) });
      return opened.at(-1);
    }

    /** `prepare` is given the page before it loads. */
    async function visit(hall, hash = "#/", { prepare, ...options } = {}) {
      const context = await browser.newContext({ viewport: PHONE, reducedMotion: "reduce", ...options });
      opened.push(context);
      const page = await context.newPage();
      page.setDefaultTimeout(30_000);
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => {
        // Chromium itself logs each refused or failed request. Those to the API are the page's business to handle.
        const ofApi = message.text().startsWith("Failed to load resource") && message.location().url.includes("/api/");
        const ofSocket = message.text().startsWith("WebSocket connection to");
        if (message.type() === "error" && !ofApi && !ofSocket) errors.push(message.text());
      });
      await prepare?.(page);
      await page.goto(`${hall.url}/${hash}`);
      return page;
    }

    /** Gives the errors so far, for a test that expects some. */
    const takeErrors = () => errors.splice(0);

    suite({ openHall, visit, takeErrors });
  });
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const link = (page, name) => page.getByRole("link", { name });

/** Waits until the text is on the screen. */
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Registers through the form on the present screen. */
export async function register(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".purse").waitFor();
}

export async function addPlayer(page, name) {
  await page.getByLabel("New player's name").fill(name);
  await Promise.all([page.waitForResponse("**/api/players"), page.keyboard.press("Enter")]);
}

/** Presses Tab until the control has the focus, then `key`. */
export async function byKeyboard(control, key = "Enter") {
  const { keyboard } = control.page();
  for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses, `Tab does not reach ${control}`).toBeLessThan(60);
    await keyboard.press("Tab");
  }
  await keyboard.press(key);
}

/** Does something that makes a move, and gives the hall's reply. */
export async function moved(page, act) {
  const [response] = await Promise.all([page.waitForResponse("**/moves"), act()]);
  return response.json();
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBeLessThanOrEqual(
    0,
  );
}

/** WCAG 2.2 AA in both themes, controls large enough for a thumb, and nothing wider than the screen. */
export async function expectAccessible(page) {
  await expectNoSidewaysScroll(page);
  const cramped = await page.evaluate(() =>
    [...document.querySelectorAll("button, select, summary, input, .button, header a")]
      .filter((control) => {
        const { width, height } = (control.closest(".check") ?? control).getBoundingClientRect();
        return control.checkVisibility() && Math.min(width, height) < (control.closest("[role=grid]") ? 32 : 44) - 0.1;
      })
      .map(({ outerHTML }) => outerHTML.slice(0, 120)),
  );
  expect(cramped, page.url()).toEqual([]);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // Most of a run is otherwise spent loading axe again, opening a second tab and describing what passed.
    const axeSource = (await page.evaluate(() => "axe" in window)) ? "/* loaded */" : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
    // The themes differ only in their colours.
    const rules =
      colorScheme === "light" ? axe.withTags(WCAG_22_AA) : axe.withRules(["color-contrast", "link-in-text-block"]);
    const { violations } = await rules.analyze();
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(faults, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}

/** Checks a screen as `expectAccessible` does. With SCREENSHOTS naming a folder, keeps a picture there. */
export async function stage(page, name) {
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}
