// The drawing helpers of `dice-hall/view`. Built-in covers import this file and not index.ts, which keeps the rest of
// the kit out of the first load.
export { Chip, ChipShape, Die, DieShape } from "../ui/art/dice.tsx";
export * from "../ui/art/figure.tsx";
export type { Cover } from "./types.ts";
