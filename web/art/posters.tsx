import type { JSX } from "preact";
import { ChipShape, DieShape } from "./dice.tsx";

const INK = "#2a1f1a";
const GOLD = "#f6c453";
const CREAM = "#fffaf0";
const RED = "#d9483b";

/** Outlined shapes, each a fill and a path. */
function outlined(...shapes: [fill: string, path: string][]): JSX.Element {
  return (
    <g stroke={INK} stroke-width="2">
      {shapes.map(([fill, path]) => (
        <path key={path} fill={fill} d={path} />
      ))}
    </g>
  );
}

const POSTERS: Record<string, () => JSX.Element> = {
  "odd-or-even": () => (
    <>
      <DieShape face={3} at="translate(12 34) rotate(-14)" />
      <DieShape face={4} red at="translate(69 38) rotate(12)" />
      <path d="M56 17c1-9 15-8 14 0-1 6-7 5-7 11m0 7h0" fill="none" stroke={GOLD} stroke-width="4.5" />
    </>
  ),
  maxi: () => (
    <>
      {outlined([GOLD, "M41 37l-5-24 14 11 10-16 10 16 14-11-5 24z"], [RED, "M60 24l4 5-4 5-4-5z"])}
      <DieShape face={6} at="translate(15 48) rotate(-8)" />
      <DieShape face={6} at="translate(65 42) rotate(8)" />
    </>
  ),
  bunco: () => (
    <>
      {outlined([
        GOLD,
        "M60 5l8 17 17-11-1 19 22-2-13 17 18 12-21 5 6 20-21-7-15 18-13-18-22 7 6-20-21-5 18-12-13-17 22 2-2-19 18 11z",
      ])}
      <DieShape face={2} at="translate(45 18) scale(.78)" />
      <DieShape face={2} at="translate(25 53) rotate(-9) scale(.78)" />
      <DieShape face={2} at="translate(64 48) rotate(9) scale(.78)" />
    </>
  ),
  "monster-trials": () =>
    outlined(
      ["#79a83f", "M38 38L7 26q5 28 29 33M82 38l31-12q-5 28-29 33"],
      ["#96c455", "M33 46c0-40 54-40 54 0 0 26-13 39-27 39S33 72 33 46z"],
      [GOLD, "M40 39l16 7q-13 10-16-7zM80 39l-16 7q13 10 16-7z"],
      ["#5c1f1a", "M43 61q17 9 34 0-4 16-17 16T43 61z"],
      [CREAM, "M49 73l2-13 5 16zM71 73l-2-13-5 16z"],
      ["none", "M48 44v3M72 44v3M57 56h0m6 0h0M54 17l-3-9m9 8v-9m6 10l4-8"],
    ),
  "battle-simulator": () =>
    outlined(
      ["#1d1533", "M26 36h68v42H26z"],
      ["#e9dcc0", "M22 37h11v40H22zM87 37h11v40H87zM14 77h92v9H14zM13 37L60 10l47 27z"],
      ["#a98be0", "M38 77c-3-40 47-40 44 0z"],
      [CREAM, "M45 53l-5-11 12 7zM75 53l5-11-12 7zM53 69l2 6 3-6h4l3 6 2-6z"],
      [GOLD, "M47 57l10 4q-8 6-10-4zM73 57l-10 4q8 6 10-4zM60 19l6 7-6 7-6-7z"],
    ),
  "treasure-hunt": () =>
    outlined(
      ["#7a4a26", "M27 50l-3-22q1-13 14-13h44q13 0 14 13l-3 22z"],
      [GOLD, "M29 52q2-12 12-9 4-11 14-6 8-8 15 1 10-3 12 6 8-1 9 8z"],
      ["#a8672f", "M24 51h72l-3 34H27z"],
      [
        GOLD,
        "M34 51h8v34h-8zM78 51h8v34h-8zM53 51h14v14l-7 5-7-5zM107 14l2 7 6 2-6 2-2 7-2-7-6-2 6-2zM12 38l2 5 5 2-5 2-2 5-2-5-5-2 5-2z",
      ],
      ["none", "M60 57v5M43 74h34"],
    ),
  "damage-duel": () =>
    outlined(
      ["#a8672f", "M97 86l5-5-69-66-5 5z"],
      ["#dfe6ea", "M34 24l9-15Q15 8 13 38l15-8zM104 9l-14 2-58 58 9 8 58-56z"],
      [GOLD, "M25 63l4-4 22 21-4 4zM31 73l5 5-11 11-5-5z"],
      [RED, "M60 28l21 8c0 22-8 34-21 41-13-7-21-19-21-41z"],
      [GOLD, "M63 38L52 54h8l-3 13 12-18h-8z"],
    ),
};

export function Poster({ game }: { game: string }): JSX.Element {
  return (
    <svg class="art poster" viewBox="0 0 120 98" aria-hidden="true">
      {POSTERS[game]?.()}
    </svg>
  );
}

export function Lamplight(): JSX.Element {
  return (
    <svg class="art" viewBox="0 0 240 170" aria-hidden="true">
      <path d="M92 42L8 146c20 30 204 30 224 0L148 42z" fill="#ffe9a81f" />
      <ellipse cx="120" cy="146" rx="112" ry="22" fill="#ffe9a826" />
      {outlined(
        ["none", "M120 0v16"],
        [CREAM, "M109 42a11 10 0 0 0 22 0z"],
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
