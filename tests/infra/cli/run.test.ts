import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readAddress } from "../../../infra/cli/address.ts";
import { COMMANDS } from "../../../infra/cli/commands.ts";
import { diceHall } from "./command.ts";

const manual = readFileSync(new URL("../../../docs/command-line.md", import.meta.url), "utf8");

it.each(Object.entries(COMMANDS))(
  "has %s in the manual, and explains it in its help",
  async (name, { flags, details = [] }) => {
    expect((await diceHall([])).out).toContain(`  ${name} `);
    const help = await diceHall([name, "--help"]);
    expect(help).toEqual({ code: 0, out: expect.stringContaining(`Usage: dice-hall ${name} `), err: "" });
    expect(await diceHall(["help", name])).toEqual(help);
    expect(manual).toMatch(new RegExp(`(\`|dice-hall )${name}`));
    for (const text of [...flags.map((flag) => `--${flag}`), ...details]) expect(help.out).toContain(text);
  },
);

it("takes every flag that the manual's examples give", () => {
  const examples = [...manual.matchAll(/^npx dice-hall (\S+)(.*)$/gm)];
  expect(examples.length).toBeGreaterThan(10);
  for (const [, name, rest] of examples)
    expect(COMMANDS[name].flags).toEqual(expect.arrayContaining(rest.match(/(?<= --)[\w-]+/g) ?? []));
});

it.each([
  ["dance", 'There is no command "dance".'],
  ["constructor", 'There is no command "constructor".'],
  ["serve --prot 80", "This command has no flag --prot."],
  ["serve --port", "--port needs a value: --port N"],
  ["serve --title --port 80", "--title needs a value: --title TEXT"],
  ["serve --data=", "--data needs a value: --data DIR"],
  ["serve --port 80.5", '--port must be a whole number from 0 to 65535, not "80.5".'],
  ["serve --port 65536", '--port must be a whole number from 0 to 65535, not "65536".'],
  ["serve --data here --dynamodb 127.0.0.1:1", "Give --data or --dynamodb, not both."],
  ["audit --data here --table there", "Give --data or --table, not both."],
  ["audit --region eu-west-1", "--region is for a deployed hall, named with --table."],
  ["remove-player Ann --yes=no", "--yes takes no value."],
  ["remove-player Mary Ann --yes", 'Did not expect "Ann". Put quotes around anything with spaces.'],
  ["reset-key", "This command needs a NAME."],
  ["export --format xlsx", '--format must be csv or jsonl, not "xlsx".'],
  ["export --board poker", "--board must be chips, "],
  ["export --board chips --out all.jsonl", "--board is for CSV."],
  ["check ftp://127.0.0.1", '"ftp://127.0.0.1" is not a web address.'],
  ["verify http://127.0.0.1:1/#/leaderboard", "That is not a match's link."],
  ["verify http://127.0.0.1:1/#/match/abc --commitment 12", "--commitment must be 64 hex digits."],
])("refuses `%s` by name", async (line, message) => {
  const { code, out, err } = await diceHall(line.split(" "));
  expect([code, out]).toEqual([2, ""]);
  expect(err).toContain(message);
  expect(err).toMatch(/\nSee: dice-hall .*--help\n$/);
});

it.each([
  ["localhost:3000", "http://localhost:3000/"],
  [" 192.168.1.7/#/match/a ", "http://192.168.1.7/#/match/a"],
  ["games.example.org", "https://games.example.org/"],
  ["HTTP://Games.Example.org", "http://games.example.org/"],
])("reads the address %j", (typed, href) => {
  expect(readAddress(typed).href).toBe(href);
});
