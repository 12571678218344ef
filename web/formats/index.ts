// The page's contest formats, in the order in which the host's form offers them.
// To add one, list its `PageFormat` here, and give its folder the files that `FormatScreens` names.

import type { PageFormat } from "../features/contests/format.ts";
import { assignment } from "./assignment/format.ts";
import { buncoNight } from "./bunco-night/format.ts";
import { knockout } from "./knockout/format.ts";
import { chipsRace, winsRace } from "./race/format.ts";

export const FORMATS: readonly PageFormat[] = [chipsRace, winsRace, buncoNight, knockout, assignment];
