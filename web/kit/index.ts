/// <reference path="../css.d.ts" preserve="true" />

// This is `dice-hall/view`: all that a game's view and cover may use, whoever writes them.
export type { MatchEvent } from "../../shared/engine/story.ts";
export { useNow } from "../client/clock.ts";
export { arrow, axe, club, dagger, greatsword, Hero, heldAt, spear, sword } from "../ui/art/hero.tsx";
export { Check, Choice, Select } from "../ui/choice.tsx";
export { Name, Sentence } from "../ui/name.tsx";
export { seconds } from "../ui/seconds.ts";
export * from "./art.ts";
export { bestMoves } from "./best-moves.ts";
export { Chance } from "./chance.tsx";
export { DamageSum } from "./damage-sum.tsx";
export { Fighter, type Mark, Portrait, wound } from "./fighter.tsx";
export { KeepDice } from "./keep-dice.tsx";
export { MoveButtons, useKeys } from "./move-buttons.tsx";
export { Cheer, chosenStrength, EVEN_ODDS, STRENGTH_RULE, Strength, ThrowControls, Tray } from "./throwing.tsx";
export type { BoardProps, GameView, Odds, OptionsProps } from "./types.ts";
