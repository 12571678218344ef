// The kit's drawing parts. A built-in cover imports only these, which keeps the rest of the kit out of the first load.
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
export type { Cover } from "./types.ts";
