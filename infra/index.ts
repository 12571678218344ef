export { DiceHall } from "./aws/dice-hall.ts";
export type { DiceHallProps } from "./aws/options.ts";
