import type { ComponentType } from "preact";
import { DiceLabSection } from "../dice-lab/desk.tsx";
import { Cards } from "./cards.tsx";
import { ClassList } from "./class-list.tsx";
import { Contests } from "./contests.tsx";
import { GettingIn } from "./getting-in.tsx";
import type { Hosted } from "./hosting.ts";
import { HouseRulesForm } from "./house-rules.tsx";
import { People } from "./people.tsx";
import { Settings } from "./settings.tsx";

interface Tab {
  id: string;
  label: string;
  Section: ComponentType<Hosted & { hidden: boolean }>;
  /** It holds unsaved work, so another tab only hides it. */
  kept?: true;
}

/** The desk's tabs, in order. A section is one line here, and is found at `deskLink(room, id)`. */
export const SECTIONS: readonly Tab[] = [
  { id: "getting-in", label: "Getting in", Section: GettingIn },
  { id: "class-list", label: "Class list", Section: ClassList, kept: true },
  { id: "cards", label: "Cards", Section: Cards },
  { id: "people", label: "People", Section: People },
  { id: "contests", label: "Contests", Section: Contests },
  { id: "dice", label: "Dice lab", Section: DiceLabSection },
  { id: "rules", label: "House rules", Section: HouseRulesForm, kept: true },
  { id: "settings", label: "Settings", Section: Settings },
];
