// Importing this gives the page its contest formats. The build makes a chunk of every file that these patterns match.

import { provideFormats } from "../features/contests/format.ts";
import { FORMATS } from "./index.ts";

provideFormats(FORMATS, {
  page: (folder) => import(`./${folder}/page.tsx`),
  "big-screen": (folder) => import(`./${folder}/big-screen.tsx`),
  desk: (folder) => import(`./${folder}/desk.tsx`),
  match: (folder) => import(`./${folder}/match.tsx`),
  own: (folder) => import(`./${folder}/own.tsx`),
});
