import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../../infra/core/root.ts";

const docs = readdirSync(join(ROOT, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "CHANGELOG.md", ...docs.map((name) => join("docs", name))];
const proseOf = (file) => readFileSync(file, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them from the headings. */
function anchorsIn(file) {
  const headings = [...proseOf(file).matchAll(/^#+ (.+)$/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

it.each(pages)("every link and picture in %s leads somewhere", (page) => {
  const file = join(ROOT, page);
  const links = [...proseOf(file).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(file), path) : file;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it("the manual, apart from the lessons, stays under 16,000 words", () => {
  const manual = pages.filter((page) => !["CHANGELOG.md", join("docs", "lessons.md")].includes(page));
  const words = manual.flatMap((page) => readFileSync(join(ROOT, page), "utf8").match(/\S+/g));
  expect(words.length).toBeLessThan(16_000);
});
