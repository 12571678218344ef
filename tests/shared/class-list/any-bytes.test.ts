import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { describe, expect, it } from "vitest";
import { findNames } from "../../../shared/class-list/index.ts";
import { openList } from "../../../shared/class-list/open.ts";
import { planList } from "../../../shared/class-list/plan.ts";
import { ClassListError } from "../../../shared/class-list/sheet.ts";
import { faultOf } from "../../../shared/names/rules.ts";
import { namesOf } from "../../support/class-list.ts";
import { byteEdits, forAll, place, TIME_LIMIT, withEdits } from "../../support/mutations.ts";
import { sheetXml, workbook } from "../../support/workbook.ts";

const ROWS = [
  ["Surname", "First name", "Role"],
  ["Dubois", "Chloé", "Student"],
  ["van Dyke", "Mary-Jo (MJ)", "Student"],
  ["Patel", "Priya", "Student"],
  ["Okafor", "Ben", "Teacher"],
];
const table = (separator, quote = "") =>
  ROWS.map((cells) => `${quote}${cells.join(quote + separator + quote)}${quote}\r\n`).join("");

const TEXTS = {
  names: "Class 8a\n\n1. Chloé Dubois\n2. Omar K.\n3. 李雷\n4. Patel, Priya\n",
  groups: "Boys\tGirls\nOmar Haddad\tДаша Иванова\nBen Okafor\tPriya Patel\n",
  csv: `\ufeff${table(",", '"')}`,
  western: Buffer.from(`sep=;\r\n${table(";")}`, "latin1"),
  utf16: Buffer.from(`\ufeff${table("\t")}`, "utf16le"),
};
const TEXT_PIECES = ['"', '""', ",", ";", "\t", "\n", " ", "(", "\u0301", "\0", "de ", "A. ", "Ann Lee\n", "Name,"];

const WORKBOOKS = {
  inline: workbook({ About: [["Read this first"]], Pupils: ROWS }),
  // This one has shared strings, styles, dates and merged cells, as a spreadsheet program's has.
  full: await writeXlsx({
    sheets: [
      {
        name: "8a",
        columns: [{ width: 20 }],
        rows: [["Form 8a"], ...ROWS.map((cells, index) => [...cells, index ? new Date(0) : "Born"])],
        merges: [{ startRow: 0, startCol: 0, endRow: 0, endCol: 2 }],
      },
      { name: "Marks", hidden: true, rows: [[1, true]] },
    ],
  }),
};
const XML_PIECES = [
  "<a>",
  "</c>",
  "<!--",
  "&amp;",
  "&#x110000;",
  "<row/>",
  '<row><c t="s"><v>1</v></c></row>',
  '<row r="5000"><c r="AZ5000"><v>1</v></c></row>',
  '<cols><col min="1" max="16384" width="9"/></cols>',
  '<mergeCell ref="A1:XFD1048576"/>',
  '<hyperlinks><hyperlink ref="XFD1048576" location="A1"/></hyperlinks>',
];

/** Reads a list as the desk does. Whatever it would send to the hall must be a name that the hall takes. */
async function expectNamesOrRefusal(bytes) {
  const file = await openList(bytes).catch((error) => {
    if (!(error instanceof ClassListError)) throw error;
    expect(error.message).toMatch(/^[A-Z].{10,150}\.$/);
    expect(error.message).not.toMatch(/undefined|null|NaN/);
  });
  if (!file) return;
  if (file.encodingChoices) expect(file.encodingChoices).not.toEqual([]);
  const first = findNames(file);
  const { names, problem } = first.doubt ? findNames(file, first.doubt.candidates.at(-1)) : first;
  if (problem) return;
  expect(names).not.toEqual([]);
  const plan = planList(names, ["Priya P."], bytes.length % 2 === 0);
  expect(plan.filter(({ is, problem, goesInAs }) => is === "new" && !problem && faultOf(goesInAs))).toEqual([]);
}

const oneOf = (files) => fc.constantFrom(...Object.keys(files));

describe("a class list gives names or a clear refusal", TIME_LIMIT, () => {
  it("from the sound files that the others are made of", async () => {
    for (const file of [...Object.values(TEXTS), ...Object.values(WORKBOOKS)])
      expect(await namesOf(Buffer.from(file))).toContain("Priya Patel");
  });

  it("from random bytes, whatever they begin with", () => {
    const start = fc.constantFrom("", "PK\x03\x04", "\xff\xfe", "\xef\xbb\xbf", "Name\n");
    const letters = fc.uint8Array({ min: 32, size: "medium" });
    const rest = fc.oneof(fc.uint8Array({ size: "large" }), letters);
    return forAll(fc.tuple(start, rest), 100, ([text, bytes]) =>
      expectNamesOrRefusal(Buffer.concat([Buffer.from(text, "latin1"), bytes])),
    );
  });

  it("from damaged text", () =>
    forAll(fc.tuple(oneOf(TEXTS), byteEdits(TEXT_PIECES)), 30, ([name, edits]) =>
      expectNamesOrRefusal(withEdits(TEXTS[name], edits)),
    ));

  it("from a damaged zip", () =>
    forAll(fc.tuple(oneOf(WORKBOOKS), byteEdits(["PK\x03\x04", "PK\x07\x08", "\0"])), 60, ([name, edits]) =>
      expectNamesOrRefusal(withEdits(WORKBOOKS[name], edits)),
    ));

  it("from a sound zip with damaged XML", () =>
    forAll(fc.tuple(oneOf(WORKBOOKS), place, byteEdits(XML_PIECES)), 60, ([name, part, edits]) => {
      const files = unzipSync(WORKBOOKS[name]);
      const paths = Object.keys(files).filter((path) => !/docProps|theme/.test(path));
      const path = paths[part % paths.length];
      return expectNamesOrRefusal(zipSync({ ...files, [path]: withEdits(files[path], edits) }, { level: 1 }));
    }));

  // These take two edits that fit each other, which chance would not find. Each would hold up the reader for minutes.
  it.each([
    [
      "text",
      't="s"',
      "xl/sharedStrings.xml",
      `<sst><si/><si><t>${"Ann ".repeat(500_000)}</t></si></sst>`,
      "at most 500 names",
    ],
    [
      "number format",
      's="0"',
      "xl/styles.xml",
      `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${"#".repeat(4_000_000)}"/></numFmts>
        <cellXfs><xf numFmtId="164"/></cellXfs></styleSheet>`,
      "No names",
    ],
  ])("from a huge %s that every cell shares", async (_, attribute, path, xml, refusal) => {
    const cellsOf = (row) => [..."ABCDEFGH"].map((column) => `<c r="${column}${row}" ${attribute}><v>1</v></c>`);
    const rows = Array.from({ length: 1000 }, (_, index) => `<row>${cellsOf(index + 1).join("")}</row>`);
    const parts = { [path]: strToU8(xml), "xl/worksheets/sheet1.xml": strToU8(sheetXml(rows.join(""))) };
    await expect(namesOf(zipSync({ ...unzipSync(WORKBOOKS.full), ...parts }, { level: 1 }))).rejects.toThrow(refusal);
  });
});
