// An experiment's whole set-up is in its link. Teachers keep these links, so what one means must never change.

import { withoutEndPunctuation } from "../core/links.ts";
import { listed } from "../engine/words.ts";
import { PIG_GOALS } from "../games/pig-goals.ts";
import { BadSetup, quoted, wholeNumberIn } from "./bad-setup.ts";
import { readDie, writeDie } from "./die.ts";
import { COUNTS, distributionOf, type Trial } from "./distribution.ts";
import { LOADS, type Load, MOST_MYSTERY_SIDES, type Mystery } from "./mystery.ts";

/** The points of a turn at which a player of Pig holds, or best play. */
export type Strategy = number | "best";

export interface Pairing {
  strategies: readonly [Strategy, Strategy];
  goal: number;
}

export type Experiment =
  ({ kind: "roll" | "real" } & Trial) | ({ kind: "mystery" } & Mystery) | ({ kind: "pig" } & Pairing);

export const WORKSHOP = "#/workshop";
/** Real dice have a button for each result. */
const MOST_BUTTONS = 100;

const SETTINGS = {
  roll: ["dice", "count"],
  mystery: ["sides", "load"],
  real: ["dice", "count"],
  pig: ["hold", "goal"],
};

function oneOf<Choice extends string | number>(text: string, choices: readonly Choice[], what: string): Choice {
  const choice = choices.find((each) => String(each) === text.toLowerCase());
  if (choice !== undefined) return choice;
  throw new BadSetup(`${what} must be ${listed(choices.map(String), "or")}${text && `, not ${quoted(text)}`}.`);
}

function readTrial(kind: "roll" | "real", settings: Map<string, string>): Trial {
  const dice = (settings.get("dice") ?? "6").split(",").map((text) => readDie(text.trim()));
  const count = oneOf(settings.get("count") ?? (dice.length > 1 ? "total" : "face"), COUNTS, "What to count");
  const { length } = distributionOf({ dice, count }).results;
  if (kind === "real" && length > MOST_BUTTONS)
    throw new BadSetup(`These dice have ${length} different results, and a tally has room for ${MOST_BUTTONS}.`);
  return { dice, count };
}

function readPairing(settings: Map<string, string>): Pairing {
  const holds = (settings.get("hold") ?? "20,10").split(",").map((text) => text.trim().toLowerCase());
  const [one, other, ...more] = holds.map((text) =>
    text === "best" ? text : wholeNumberIn(text, 2, 100, "“Hold at”"),
  );
  if (!one || !other || more.length) throw new BadSetup(`Pig needs two strategies, not ${holds.length}.`);
  return { strategies: [one, other], goal: oneOf(settings.get("goal") ?? "100", PIG_GOALS, "The goal") };
}

/** Reads a link, whole or from its "#". Throws `BadSetup` if it cannot be run. */
export function readLink(link: string): Experiment {
  const bare = withoutEndPunctuation(link.slice(link.indexOf("#")));
  const [path = "", query] = bare.split(/\?(.*)/s);
  const kinds = Object.keys(SETTINGS) as Experiment["kind"][];
  const kind = oneOf(path.split("/")[2] ?? "", kinds, "The experiment");
  const settings = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(query)) {
    if (!SETTINGS[kind].includes(name))
      throw new BadSetup(
        `This experiment has no setting ${quoted(name)}. It has ${listed(SETTINGS[kind].map(quoted))}.`,
      );
    if (settings.has(name)) throw new BadSetup(`The setting ${quoted(name)} is given twice.`);
    settings.set(name, value);
  }
  if (kind === "pig") return { kind, ...readPairing(settings) };
  if (kind !== "mystery") return { kind, ...readTrial(kind, settings) };
  return {
    kind,
    sides: wholeNumberIn(settings.get("sides") ?? "6", 2, MOST_MYSTERY_SIDES, "The number of sides"),
    load: oneOf(settings.get("load") ?? "medium", Object.keys(LOADS) as Load[], "The load"),
  };
}

function queryOf(experiment: Experiment): string {
  if (experiment.kind === "mystery") return `sides=${experiment.sides}&load=${experiment.load}`;
  if (experiment.kind === "pig") return `hold=${experiment.strategies.join(",")}&goal=${experiment.goal}`;
  return `dice=${encodeURI(experiment.dice.map(writeDie).join(","))}&count=${experiment.count}`;
}

export const linkTo = (experiment: Experiment): string => `${WORKSHOP}/${experiment.kind}?${queryOf(experiment)}`;
