import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { upTo } from "../../../shared/engine/index.ts";
import { damageOf } from "../../../shared/games/damage.ts";
import damageDuel from "../../../shared/games/damage-duel.ts";
import { useHalls } from "../../support/hall.ts";
import { scripted } from "./table.ts";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8").replaceAll("\r", "");
const page = read("shared/games/damage-design.md");

const linesUnder = (heading, text = page) => text.split(`## ${heading}\n`)[1].split("\n#")[0].split("\n");

/** What the pattern captures in each item of the list under a heading. */
function listUnder(heading, pattern) {
  const items = linesUnder(heading).filter((line) => line.startsWith("- "));
  expect(items.length, heading).toBeGreaterThan(1);
  return items.map((item) => item.match(pattern).slice(1));
}

/** The rows of the table under a heading, without its head. */
function tableUnder(heading, text = page) {
  const lines = linesUnder(heading, text);
  const rows = lines.filter((line) => line.startsWith("|")).slice(2);
  expect(rows.length, heading).toBeGreaterThan(1);
  return rows.map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.replaceAll("`", "").trim()),
  );
}

describe("the damage formula", () => {
  it("is right for all 1,000,000 inputs", () => {
    const wrong = [];
    let checked = 0;
    for (const strength of upTo(100)) {
      for (const weapon of upTo(100)) {
        // Worked out another way: each point of protection wears one point off, while any is left.
        let expected = strength + weapon;
        for (let protection = 0; protection < 100; protection++, checked++) {
          if (damageOf({ strength, weapon, protection }) !== expected) wrong.push([strength, weapon, protection]);
          if (expected) expected--;
        }
      }
    }
    expect([checked, wrong.slice(0, 5)]).toEqual([1_000_000, []]);
  });
});

describe("its design record", () => {
  const openHall = useHalls();
  const ask = (hall, inputs) => hall.call(`GET /api/damage?${new URLSearchParams(inputs)}`);

  it("gives the fighters' true figures", () => {
    const { hero, monster, weapons } = scripted(damageDuel, "d100:1").view;
    const rack = weapons.map(({ id, power }) => `${id} ${power}`).join(", ");
    expect(tableUnder("Fighters", read("docs/games/damage-duel.md"))).toEqual([
      ["Hero", hero.maxHitPoints, hero.strength, hero.protection, rack].map(String),
      ["Monster", monster.maxHitPoints, monster.strength, `${monster.protection}–99`, "0–99"].map(String),
    ]);
  });

  it.each(listUnder("Objects", /`(\w+)` in `(.+?)`/))("finds %s in %s", (name, file) => {
    expect(read(file)).toMatch(new RegExp(`^(export )?(default )?(const|function|interface|type) ${name}\\b`, "m"));
  });

  it("gives the true ranges", async () => {
    const hall = await openHall();
    const rows = listUnder("Data", /`(\w+)`: \w+, (\d+) to (\d+)/);
    const bounds = Object.fromEntries(rows.map(([name, low, high]) => [name, [Number(low), Number(high)]]));
    const { damage, ...inputs } = bounds;
    for (const [name, [low, high]] of Object.entries(inputs)) {
      const tries = [low - 1, low, high, high + 1].map((value) =>
        ask(hall, { strength: 0, weapon: 0, protection: 0, [name]: value }),
      );
      expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([400, 200, 200, 400]);
    }
    const extreme = (end) =>
      damageOf({ strength: inputs.strength[end], weapon: inputs.weapon[end], protection: inputs.protection[1 - end] });
    expect([extreme(0), extreme(1)]).toEqual(damage);
  });

  it("expects what the API answers in each test case", async () => {
    const hall = await openHall();
    for (const [title, strength, weapon, protection, expected] of tableUnder("Test cases")) {
      const { body } = await ask(hall, { strength, weapon, protection });
      expect(String(body.damage ?? body.detail.split(" Give")[0]), title).toBe(expected);
    }
  });

  it("traces valid and invalid input word for word", async () => {
    const hall = await openHall();
    const traces = [...page.matchAll(/```text\n(GET .*)\n([^`]*)\n```/g)];
    expect(traces).toHaveLength(4);
    for (const [, request, trace] of traces) {
      const { status, body } = await hall.call(request);
      const lines = body.code ? [body.code, body.detail] : [`damage ${body.damage}`, ...body.steps];
      expect(`${status} ${lines.join("\n")}`).toBe(trace);
    }
  });
});
