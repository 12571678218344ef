import type { JSX } from "preact";
import { ChipShape, DieShape } from "./dice.tsx";
import { BONE, GOLD, outlined } from "./figure.tsx";

export function Lamplight(): JSX.Element {
  return (
    <svg class="art" viewBox="0 0 240 170" aria-hidden="true">
      <path d="M92 42L8 146c20 30 204 30 224 0L148 42z" fill="#ffe9a81f" />
      <ellipse cx="120" cy="146" rx="112" ry="22" fill="#ffe9a826" />
      {outlined(
        ["none", "M120 0v16"],
        [BONE, "M109 42a11 10 0 0 0 22 0z"],
        [GOLD, "M86 43q4-22 27-24v-6h14v6q23 2 27 24z"],
      )}
      <ChipShape at="translate(178 124) scale(.8)" fill="#2f6fb0" />
      <ChipShape at="translate(162 132) scale(.8)" />
      <ChipShape at="translate(30 128) scale(.7)" fill="#c98f1b" />
      <DieShape face={5} at="translate(60 108) rotate(-12) scale(1.25)" />
      <DieShape face={6} red at="translate(131 72) rotate(20) scale(1.15)" />
    </svg>
  );
}
