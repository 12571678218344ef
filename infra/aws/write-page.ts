// Run by `bundlePage`. The HTML and the hashed files go to separate folders, since they are cached differently.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buildPage } from "../page.ts";

const [title, folder] = process.argv.slice(2) as [string, string];

for (const [path, { body }] of await buildPage({ title })) {
  const file = join(folder, path.startsWith("assets/") ? "hashed" : "html", path);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, body);
}
