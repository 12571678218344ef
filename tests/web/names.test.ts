import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, it } from "vitest";
import { Name, Sentence } from "../../web/ui/name.tsx";
import { isolated, splitAtNames } from "../../web/ui/name-text.ts";

it("finds whole names in a sentence, the longest first", () => {
  expect(splitAtNames("Ann T. beats Ann, not Anna or AnnxT.", ["Ann", "Ann T."])).toEqual([
    "",
    "Ann T.",
    " beats ",
    "Ann",
    ", not Anna or AnnxT.",
  ]);
  expect(splitAtNames(`Turn ${isolated("נועה")} away?`)).toEqual(["Turn ", "נועה", " away?"]);
});

it("ends a sentence with one full stop, even after a name that has its own", () => {
  const textOf = (children) => render(h(Sentence, { children, about: [{ name: "Ann T." }] })).replace(/<.*?>/g, "");
  expect(textOf(`Welcome, ${isolated("Amara O.")}. Sit by ${isolated("Bo")}.`)).toBe("Welcome, Amara O. Sit by Bo.");
  expect(textOf("Yacht begins for Ann T.. Ann T., roll.")).toBe("Yacht begins for Ann T. Ann T., roll.");
});

it("marks the names that need room, and not the house's", () => {
  const names = ["Jo", "House 3", "Ann Lee", "Mohammed", "Ann van der Berg"];
  const marked = names.filter((name) => render(h(Name, { children: name })).includes("data-long"));
  expect(marked).toEqual(["Mohammed", "Ann van der Berg"]);
});
