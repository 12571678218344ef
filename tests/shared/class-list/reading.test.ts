import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readClassList } from "../../../shared/class-list/index.ts";
import { planList } from "../../../shared/class-list/plan.ts";
import { workbook } from "../../support/workbook.ts";

const NAMES = ["Chloé Dubois", "Omar K.", "Mary-Jo van Dyke", "Niamh O’Shea"];
const PARTS = [
  ["Chloé", "Dubois"],
  ["Omar", "K."],
  ["Mary-Jo", "van Dyke"],
  ["Niamh", "O’Shea"],
];
const lines = (line, end = "\n") => PARTS.map(([first, last], index) => line(first, last, index + 1) + end).join("");
const whole = (after = "", end = "\n") => lines((first, last) => `${first} ${last}${after}`, end);
const namesOf = async (input, column) => (await readClassList(input, column)).names.map(({ name }) => name);

describe("a class list", () => {
  it.each(
    Object.entries({
      "bare names": whole(),
      "old Mac line ends": whole("", "\r"),
      "a title and no header": `Class 8a\n\n${whole()}`,
      "a fenced block": `\`\`\`csv\n${whole()}\`\`\``,
      "one line": NAMES.join(", "),
      numbering: `Chess on Fridays\n\n${lines((first, last, number) => `${number}) ${first}\u00a0 ${last} `)}`,
      "pasted, surname first": lines((first, last) => `${last}, ${first}`),
      "a class beside each, and no header": whole(", 8a"),
      "a role beside each, and no header": whole("\tStudent"),
      "an unknown header": `Oppilas,Luokka\n${whole(",8a")}`,
      "Windows-1252": Buffer.from(`sep=;\r\nName;Form\r\n${whole(";8a", "\r\n")};\r\n`.replace("’", "\x92"), "latin1"),
      "UTF-16": Buffer.from(`\ufeffPupil\tForm\r\n${whole("\t8a", "\r\n")}`, "utf16le"),
      "German columns": `Klasse 8a, Herbst\nNr;Name;Vorname\n${lines((first, last, number) => `${number};${last};${first}`)}`,
      Moodle: `\ufeff"First name","Last name","Email address",Groups\n${lines((first, last) => `${first},"${last}",a@example.org,`)}`,
      Canvas: `Student,ID,Section\n,,Manual Posting\n    Points Possible,,\n${lines((first, last, id) => `"${last}, ${first}",${id},Maths`)}"Student, Test",9,Maths\n`,
      xlsx: workbook({
        About: [["Read this first"]],
        Pupils: [["Form 8a"], [], ["Forename", "Surname"], ...PARTS],
        Empty: [],
      }),
    }),
  )("is read from %s", async (_, input) => {
    const list = await readClassList(input);
    expect(list.doubt).toBeUndefined();
    expect(list.names).toMatchObject(NAMES.map((name) => ({ name, row: expect.any(Number) })));
  });

  it("gives each problem with its row", async () => {
    const { names } = await readClassList(`Name\nAnn\n\nANN\nBob 2\n${"Long".repeat(7)}`);
    expect(planList(names, [], false).map(({ row, problem }) => [row, problem])).toEqual([
      [2, undefined],
      [4, expect.stringContaining("twice")],
      [5, expect.stringContaining("digits")],
      [6, expect.stringContaining("at most 24")],
    ]);
  });

  it("says which rows gave no name", async () => {
    expect((await readClassList("Name,Form\nAnn,8a\n,8a\nBob,8a")).notes).toEqual(["No name was taken from row 3."]);
    expect((await readClassList("Roy,Ann\nLast,Tom\nNg,Bo")).notes).toEqual(["No name was taken from row 1."]);
  });

  it("asks which column, and takes the answer", async () => {
    const text = lines((first, last) => `${last},${first}`);
    const { choices } = (await readClassList(text)).doubt;
    expect(choices.map(({ column }) => column)).toEqual(["A+B", "B+A", "A", "B"]);
    expect(choices[1].examples).toEqual(NAMES.slice(0, 3));
    expect(await namesOf(text, "B+A")).toEqual(NAMES);
    await expect(readClassList(text, "F")).rejects.toThrow('no column "F"');
  });

  it("asks which sheet, and takes the answer", async () => {
    const bytes = workbook({ "8a": [["Ann"], ["Bob"]], "8b": [["Cy"], ["Di"]] });
    const { choices } = (await readClassList(bytes)).doubt;
    expect(await namesOf(bytes, choices[1].column)).toEqual(["Cy", "Di"]);
  });

  it.each([
    ["is empty", " \n"],
    ["No names", "Name,Form\n"],
    ["at most 500", "Ann\n".repeat(501)],
    ["at most 1 MB", new Uint8Array(2 ** 20 + 1)],
    ["Row 2 has a quotation mark", 'Ann\n"Bob\nCy'],
    ["not a list of names", Buffer.from("%PDF-1.7\n")],
    ["Line 2 holds a control", "Ann\nB\0b"],
    ["not an xlsx workbook", zipSync({ "word/document.xml": strToU8("<a/>") })],
    ["too large", workbook({ A: [["Ann"]] }, { "xl/sharedStrings.xml": " ".repeat(9 * 2 ** 20) })],
    ["too large", workbook({ A: [] }, { "xl/worksheets/0.xml": '<row r="1048576"><c r="XFD1048576"/></row>' })],
  ])("is refused: %s", async (message, input) => {
    await expect(readClassList(input)).rejects.toThrow(message);
  });
});
