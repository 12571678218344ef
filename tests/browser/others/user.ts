import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./drivers.ts";

const NOTE_ERRORS = `void (window.errors = [],
  addEventListener("error", (event) => errors.push(event.message)),
  console.error = (error) => errors.push(error + " " + error.stack),
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason))))`;
const NOTE_NEXT_CLICK = `void (window.outcome = null,
  addEventListener("click", ({ target }) => (outcome = aim.contains(target) ? "hit" : "miss"), { capture: true, once: true }))`;

/** WebKit makes a picture that has no width as wide as its whole grid. */
const PICTURES_WIDER_THAN_ANY_COLUMN = `[...document.querySelectorAll("svg")]
  .filter((picture) => {
    const { display, gridTemplateColumns } = getComputedStyle(picture.parentElement);
    const widest = Math.max(...gridTemplateColumns.split(" ").map(parseFloat));
    return display === "grid" && picture.clientWidth > widest + 1;
  })
  .map((picture) => picture.getAttribute("class"))`;

/** WebKitGTK's picture is of the last frame that it drew, which can be behind the page. */
const DRAWING_MS = 1000;

/** WebDriver's code for the key. */
const ENTER = "\uE007";

/** A person's hands and eyes, at a browser that opens `url`. Their pictures' names begin with `label`. */
export async function userAt({ go, read, act, screenshot }, url, label) {
  await go(url);
  await read(NOTE_ERRORS);

  /** Clicks the first such control with this text, once it can be used and has stopped moving. */
  async function click(selector, text = "") {
    const centre = `[...document.querySelectorAll(${JSON.stringify(selector)})]
      .filter((each) => each.textContent.includes(${JSON.stringify(text)}))
      .filter((each) => each.getClientRects().length && !each.matches(":disabled, [aria-disabled=true]"))
      .slice(0, 1)
      .map((each) => ((window.aim = each).scrollIntoView({ block: "center" }), each.getBoundingClientRect()))
      .map(({ x, y, width, height }) => ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }))[0]`;
    let before: string;
    await until(`${selector} ${text}`, async () => {
      const at = await read(centre);
      const isStill = at && JSON.stringify(at) === before;
      before = JSON.stringify(at);
      return isStill && (await clickAt(at)) === "hit";
    });
  }

  /** The page can still move under the pointer, so this says whether the click was a "hit" or a "miss". */
  async function clickAt(point) {
    await read(NOTE_NEXT_CLICK);
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await act({ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", ...point }, ...press] });
    return until("the click to arrive", () => read("window.outcome"));
  }

  const strokes = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: key === "\n" ? ENTER : key }));
  const textsOf = (selector) =>
    read(`[...document.querySelectorAll(${JSON.stringify(selector)})].map((each) => each.innerText)`);

  return {
    click,
    textsOf,
    type: (text) => act({ type: "key", id: "keys", actions: [...text].flatMap(strokes) }),
    /** Puts text into the focused field all at once, as pasting does. The drivers have no clipboard. */
    paste: (text) => read(`document.execCommand("insertText", false, ${JSON.stringify(text)})`),
    open: (hash) => read(`location.hash = "${hash}"`),
    address: () => read("location.hash"),
    /** Waits for a text or a pattern, within `selector`. */
    see: (text, selector = "body") =>
      until(`"${text}" in ${selector}`, async () =>
        (await textsOf(selector)).some((shown) => (text.test ? text.test(shown) : shown.includes(text))),
      ),
    /** A reload would lose this list, so reading it also shows that there was none. */
    errors: () => read("errors"),
    /** Checks the sizes of the pictures on the screen. With SCREENSHOTS naming a folder, keeps a screenshot there. */
    async look(name) {
      assert.deepEqual(await read(PICTURES_WIDER_THAN_ANY_COLUMN), [], name);
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      await sleep(DRAWING_MS);
      await writeFile(`${folder}/${label}-${name}.png`, await screenshot(), "base64");
    },
  };
}
