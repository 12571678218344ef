/// <reference path="../css.d.ts" preserve="true" />

// This is `dice-hall/view`: all that a game's view and cover may use, whoever writes them.
export type { MatchEvent } from "../../shared/engine/story.ts";
export { useNow } from "../client/clock.ts";
export { arrow, axe, club, dagger, greatsword, Hero, heldAt, spear, sword } from "../ui/art/hero.tsx";
export { Check, Choice, Select } from "../ui/choice.tsx";
export { Name, Sentence } from "../ui/name.tsx";
export { seconds } from "../ui/seconds.ts";
export * from "./art.ts";
export { Chance } from "./chance.tsx";
export { Cheer } from "./cheer.tsx";
export { DamageSum } from "./damage-sum.tsx";
export { Fighter, type Mark, Portrait, wound } from "./fighter.tsx";
export { bestMoves } from "./hints.ts";
export { KeepDice } from "./keep-dice.tsx";
export { MoveButtons } from "./move-buttons.tsx";
export { chosenStrength, EVEN_ODDS, STRENGTH_RULE, Strength, ThrowControls, Tray } from "./throwing.tsx";
export type { BoardProps, GameView, Odds, OptionsProps } from "./types.ts";
export { useKeys } from "./use-keys.ts";
