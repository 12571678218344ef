import { writeFile } from "node:fs/promises";
import { until } from "./drivers.ts";

const NOTE_ERRORS = `void (window.errors = [],
  addEventListener("error", (event) => errors.push(event.message)),
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason))))`;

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
      .map((each) => (each.scrollIntoView({ block: "center" }), each.getBoundingClientRect()))
      .map(({ x, y, width, height }) => ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }))[0]`;
    let before: string;
    const at = await until(`${selector} ${text}`, async () => {
      const now = await read(centre);
      const isStill = JSON.stringify(now) === before;
      before = JSON.stringify(now);
      return isStill && now;
    });
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await act({ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", ...at }, ...press] });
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
    /** With SCREENSHOTS naming a folder, keeps a picture there. */
    async look(name) {
      const folder = process.env.SCREENSHOTS;
      if (folder) await writeFile(`${folder}/${label}-${name}.png`, await screenshot(), "base64");
    },
  };
}
