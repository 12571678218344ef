import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type BuildOptions, buildSync } from "esbuild";
import { FROM_SOURCE, ROOT } from "../root.ts";

/** How a function is bundled. The SDK goes in too, so that what runs on Lambda is the version that was tested. */
export function functionBundleOptions(): BuildOptions {
  return {
    absWorkingDir: ROOT,
    platform: "node",
    target: "node20",
    format: "esm",
    outExtension: { ".js": ".mjs" },
    // The SDK's CommonJS build is larger, and crashes in an ES module with "Dynamic require".
    mainFields: ["module", "main"],
    alias: { "@aws-sdk/credential-provider-node": "./functions/role-credentials.ts" },
    // In an installed package, someone else's tsconfig.json must not apply.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
  };
}

/** Writes `NAME/index.mjs` under `folder` for each `functions/lambda/NAME.ts`. */
export function bundleFunctions(names: readonly string[], folder: string): void {
  buildSync({
    ...functionBundleOptions(),
    entryPoints: names.map((name) => ({ in: join(ROOT, `functions/lambda/${name}.ts`), out: `${name}/index` })),
    outdir: folder,
  });
}

/** In a process of its own: a construct cannot wait, and esbuild runs the page's plugins only asynchronously. */
export function bundlePage(title: string, folder: string): void {
  const script = fileURLToPath(new URL(FROM_SOURCE ? "./write-page.ts" : "./write-page.js", import.meta.url));
  const loader = FROM_SOURCE ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href] : [];
  execFileSync(process.execPath, [...loader, script, title, folder]);
}
