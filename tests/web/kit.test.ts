import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as kit from "../../web/kit/index.ts";

it("the guide lists what dice-hall/view exports, and nothing else", () => {
  const guide = readFileSync(new URL("../../docs/write-a-game.md", import.meta.url), "utf8");
  const [list] = /^- Moves .*?\n\n/ms.exec(guide);
  const listed = [...list.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(listed.sort()).toEqual(Object.keys(kit).sort());
});
