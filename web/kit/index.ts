/// <reference path="../css.d.ts" preserve="true" />

// This is `dice-hall/view`: all that a game's view and cover may use, whoever writes them.
export type { MatchEvent } from "../../shared/engine/story.ts";
export { seconds, useNow } from "../client/clock.ts";
export { Hero } from "../ui/art/hero.tsx";
export { arrow, axe, club, dagger, greatsword, heldAt, spear, sword } from "../ui/art/weapons.ts";
export { Check, Choice, Select } from "../ui/choice.tsx";
export { Name, Sentence } from "../ui/name.tsx";
export * from "./art.ts";
export { Chance } from "./chance.tsx";
export { Cheer } from "./cheer.tsx";
export { DamageSum } from "./damage-sum.tsx";
export { Fighter, type Mark, Portrait, wound } from "./fighter.tsx";
export { useKeys } from "./keys.ts";
export { MoveButtons } from "./move-buttons.tsx";
export { chosenStrength, EVEN_ODDS, STRENGTH_RULE, Strength, ThrowControls, Tray } from "./throwing.tsx";
export type { BoardProps, GameView, Odds, OptionsProps } from "./types.ts";
