import type { Experiment } from "./link.ts";

export const TITLES: Record<Experiment["kind"], string> = {
  roll: "Roll many",
  mystery: "The mystery die",
  real: "Tally",
  pig: "Pig's strategies",
};

/** Ready-made experiments: the query of each one's link, by its name. */
export const READY: Record<Experiment["kind"], Record<string, string>> = {
  roll: {
    "One die": "dice=6&count=face",
    "The total of two": "dice=6,6&count=total",
    "The difference of two": "dice=6,6&count=difference",
    "The highest of three": "dice=6,6,6&count=highest",
    "Heads in five coins": "dice=coin,coin,coin,coin,coin&count=total",
    "A weighted die": "dice=1.2.3.4.5.6:3&count=face",
  },
  mystery: {
    "An easy mystery": "sides=6&load=heavy",
    "A harder mystery": "sides=6&load=medium",
    "A very hard mystery": "sides=6&load=slight",
  },
  real: {
    "Tally a die": "dice=6&count=face",
    "Tally a coin": "dice=coin&count=face",
    "Tally two dice": "dice=6,6&count=total",
  },
  pig: {
    "Hold at 20 or at 10": "hold=20,10&goal=100",
    "Hold at 20 or at 25": "hold=20,25&goal=100",
    "Hold at 25, or best play": "hold=25,best&goal=100",
  },
};
