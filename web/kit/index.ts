/// <reference path="../css.d.ts" preserve="true" />

// This is `dice-hall/view`: all that a game's view and cover may use, whoever writes them.
// Keep to `export { … } from`, which the page's build narrows to what each file asks for.
export type { MatchEvent } from "../../shared/engine/story.ts";
export { seconds, useNow } from "../client/clock.ts";
export { Chip, ChipShape, Die, DieShape } from "../ui/art/dice.tsx";
export {
  BONE,
  disc,
  draw,
  Figure,
  GOLD,
  Icon,
  INK,
  IRON,
  LEATHER,
  LINE,
  MAW,
  outlined,
  PAIR,
  type Part,
  RED,
  STEEL,
  WOOD,
} from "../ui/art/figure.tsx";
export { Hero } from "../ui/art/hero.tsx";
export { arrow, axe, club, dagger, greatsword, heldAt, spear, sword } from "../ui/art/weapons.ts";
export { Check, Choice, Select } from "../ui/choice.tsx";
export { Name, Sentence } from "../ui/name.tsx";
export { Chance } from "./chance.tsx";
export { Cheer } from "./cheer.tsx";
export { DamageSum } from "./damage-sum.tsx";
export { Fighter, type Mark, Portrait, wound } from "./fighter.tsx";
export { useKeys } from "./keys.ts";
export { MoveButtons } from "./move-buttons.tsx";
export { chosenStrength, EVEN_ODDS, STRENGTH_RULE, Strength, ThrowControls, Tray } from "./throwing.tsx";
export type { BoardProps, Cover, GameView, Odds, OptionsProps } from "./types.ts";
