import { readFile } from "node:fs/promises";
import { basename, extname, join, relative } from "node:path";
import { build, type Metafile, type Plugin, transform } from "esbuild";
import { DEFAULT_TITLE } from "../functions/hall.ts";
import { ROOT } from "./root.ts";

export interface PageFile {
  body: Uint8Array;
  type: string;
}

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
const ENTRIES = { script: "web/main.tsx", style: "web/styles/hall.css", icon: "web/art/icon.svg" };
const TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** A stylesheet that a script imports travels inside that script. Left alone, esbuild adds it to the first load. */
const stylesOnDemand: Plugin = {
  name: "styles-on-demand",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (/web[\\/]styles[\\/][^\\/]+$/.test(path)) return;
      const { code } = await transform(await readFile(path), { loader: "css", minify: true, target: BROWSERS });
      const contents = `const sheet = new CSSStyleSheet();
        sheet.replaceSync(${JSON.stringify(code)});
        document.adoptedStyleSheets.push(sheet);`;
      return { contents, loader: "js" };
    });
  },
};

/**
 * esbuild makes a chunk for each set of parts that share code, which cuts the shell into fifteen. If every part that is
 * loaded on demand imports the whole shell, the shell stays one file.
 */
const wholeShell: Plugin = {
  name: "whole-shell",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(ROOT, join(resolveDir, path)), namespace: "part" } : undefined,
    );
    onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import "./web/app.tsx"; export { default } from ${JSON.stringify(`./${path}`)};`,
      resolveDir: ROOT,
    }));
  },
};

function indexHtml(title: string, { outputs }: Metafile): string {
  const builtFrom = (source: string): string =>
    Object.keys(outputs).find((path) => source in (outputs[path]?.inputs ?? {}) && !path.endsWith(".js")) ??
    (Object.keys(outputs).find((path) => outputs[path]?.entryPoint === source) as string);
  const script = builtFrom(ENTRIES.script);
  const chunks = outputs[script]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#12352c">
<title>${title.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</title>
<link rel="icon" href="/${builtFrom(ENTRIES.icon)}">
<link rel="stylesheet" href="/${builtFrom(ENTRIES.style)}">
<script type="module" src="/${script}"></script>
${chunks.map(({ path }) => `<link rel="modulepreload" href="/${path}">`).join("\n")}
<body><noscript>The games need JavaScript.</noscript></body>
</html>
`;
}

/** The page's files by path: `index.html`, and the rest under `assets/` with a hash in their names. */
export async function buildPage({ title = DEFAULT_TITLE }: { title?: string }): Promise<Map<string, PageFile>> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: Object.values(ENTRIES),
    outdir: join(ROOT, "assets"),
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    loader: { ".svg": "copy" },
    plugins: [stylesOnDemand, wholeShell],
    // An installed package has no tsconfig.json, and someone else's must not apply.
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact" } },
    target: BROWSERS,
    format: "esm",
    charset: "utf8",
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    write: false,
  });
  const html = { body: new TextEncoder().encode(indexHtml(title, metafile)), type: "text/html; charset=utf-8" };
  const files = new Map<string, PageFile>([["index.html", html]]);
  for (const { path, contents } of outputFiles) {
    files.set(`assets/${basename(path)}`, { body: contents, type: TYPES[extname(path)] as string });
  }
  return files;
}
