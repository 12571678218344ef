import { join, sep } from "node:path";
import { build, type Plugin } from "esbuild";
import { ROOT } from "../core/root.ts";
import { fileIn, type GameSource } from "../games/load.ts";

export const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

const isWithin = (folder: string, path: string): boolean => path.startsWith(join(ROOT, folder) + sep);
const quoted = (text: string): string => JSON.stringify(text);

/**
 * Turns an imported stylesheet into JavaScript that adds it to the document, so that it loads only with the screen that
 * imports it. By default, esbuild would put it in the first load.
 */
export const stylesOnDemand: Plugin = {
  name: "styles-on-demand",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (isWithin("web/styles", path)) return;
      const { outputFiles } = await build({
        absWorkingDir: ROOT,
        entryPoints: [path],
        target: BROWSERS,
        bundle: true,
        minify: true,
        write: false,
        logLevel: "silent",
      });
      const contents = `const sheet = new CSSStyleSheet();
        sheet.replaceSync(${quoted(outputFiles[0]?.text ?? "")});
        document.adoptedStyleSheets.push(sheet);`;
      return { contents, loader: "js" };
    });
  },
};

/** The source of a module that exports a `Listing` (web/state/listings.ts) for each game. */
export function gameListSource(sources: readonly GameSource[]): string {
  const imports: string[] = [];
  const listings = sources.map(({ game, offered, folder, rulesFile }, index) => {
    const { id, name, minSeats, maxSeats, forChips } = game;
    const facts = Object.entries({ id, name, minSeats, maxSeats, forChips, offered });
    const fields = facts.map(([field, value]) => `${field}: ${JSON.stringify(value)}`);
    fields.push(`loadRules: () => import(${quoted(rulesFile)})`);
    const view = fileIn(folder, "view.tsx");
    if (view) fields.push(`loadView: () => import(${quoted(view)})`);
    const cover = fileIn(folder, "cover.tsx");
    if (cover) {
      imports.push(`import cover${index} from ${quoted(cover)};`);
      fields.push(`cover: cover${index}`);
    }
    return `{ ${fields.join(", ")} }`;
  });
  return `${imports.join("\n")}\nexport default [${listings.join(",\n")}];`;
}

/** Gives the page a module that exists only in the build, such as `built:games`. */
export function builtModule(name: string, contents: string): Plugin {
  return {
    name,
    setup({ onResolve, onLoad }) {
      const filter = new RegExp(`^${name}$`);
      onResolve({ filter }, () => ({ path: name, namespace: "built" }));
      onLoad({ filter, namespace: "built" }, () => ({ contents, resolveDir: ROOT }));
    },
  };
}
