import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { buildPage } from "../../infra/page/build.ts";

const files = await buildPage({ title: "Dice Hall" });
const textOf = (path) => new TextDecoder().decode(files.get(path).body);
const weigh = (paths) => [...paths].reduce((total, path) => total + gzipSync(files.get(path).body).length, 0);

/** A file and all that a browser fetches for it, short of what is loaded on demand. */
function withNeeds(path, found = new Set()) {
  if (found.has(path)) return found;
  found.add(path);
  for (const [, name] of textOf(path).matchAll(/(?:="\/assets|from"\.|import"\.)\/([^"]+)"/g))
    withNeeds(`assets/${name}`, found);
  return found;
}

describe("the built page", () => {
  const firstLoad = withNeeds("index.html");

  it("is at most 35,000 bytes gzipped at first load, in five files", async ({ annotate }) => {
    await annotate(`${weigh(firstLoad)} bytes`);
    expect(weigh(firstLoad)).toBeLessThanOrEqual(35_000);
    expect(firstLoad.size).toBe(5);
  });

  it("leaves every game's view and rules out of the first load", () => {
    const code = [...firstLoad].map(textOf).join();
    const later = [...files.keys()]
      .filter((path) => !firstLoad.has(path))
      .map(textOf)
      .join();
    for (const text of ["Razor-Sharp Claws", "Odd, or even?", "banks"]) {
      expect([code.includes(text), later.includes(text)], text).toEqual([false, true]);
    }
  });

  it("has each solver in its worker, and nowhere else but the workshop's Pig", () => {
    const marks = { pig: '"holding"', "battle-simulator": '"meditating"', "damage-duel": "} against protection $" };
    for (const [id, mark] of Object.entries(marks)) {
      const holders = [...files.keys()].filter((path) => textOf(path).includes(mark));
      const names = [`${id}-solver`, ...(id === "pig" ? ["pig-strategies"] : [])];
      expect(holders.sort()).toEqual(names.map((name) => expect.stringContaining(`assets/${name}-`)));
    }
  });

  it("names every asset by its content, so that it can be cached for good", () => {
    const unhashed = [...files.keys()].filter((path) => !/^assets\/[\w-]+-\w{8}\.(js|css|svg|png)$/.test(path));
    expect(unhashed).toEqual(["index.html", "embed.html", "manifest.webmanifest"]);
  });

  it("has a small embed, whose code cannot reach a stored key or the join code", async ({ annotate }) => {
    const embed = withNeeds("embed.html");
    await annotate(`${weigh(embed)} bytes`);
    expect(weigh(embed)).toBeLessThanOrEqual(20_000);
    const code = [...embed].map(textOf).join();
    expect(code.match(/localStorage|sessionStorage|joinCode/g)).toBeNull();
  });

  it("keeps a hall's title as text", async () => {
    const page = await buildPage({ title: "</title><script>Q&A" });
    expect(new TextDecoder().decode(page.get("index.html").body)).toContain(
      "<title>&#60;/title&#62;&#60;script&#62;Q&#38;A</title>",
    );
  });
});
