import type { GameView } from "./view.ts";

export interface Listing {
  id: string;
  name: string;
  line: string;
  minSeats: number;
  maxSeats: number;
  forChips: boolean;
  load: () => Promise<GameView>;
}

type Loader = () => Promise<{ default: unknown }>;

/** A game that names its fewest and most seats is played for chips. The others are free, and for one. */
function listing(id: string, name: string, line: string, loader: Loader, chipSeats?: [number, number]): Listing {
  const [minSeats, maxSeats] = chipSeats ?? [1, 1];
  const load = async (): Promise<GameView> => (await loader()).default as GameView;
  return { id, name, line, minSeats, maxSeats, forChips: !!chipSeats, load };
}

export const LISTINGS: readonly Listing[] = [
  listing("odd-or-even", "Odd-or-Even", "One die, one call, even odds.", () => import("./odd-or-even.tsx"), [1, 1]),
  listing("maxi", "Maxi", "Two dice each. The top throw takes it.", () => import("./maxi.tsx"), [3, 5]),
  listing("bunco", "Bunco", "Six rounds, three dice, a race to 21.", () => import("./bunco.tsx"), [2, 4]),
  listing("monster-trials", "Monster Trials", "Three monsters. Sword or arrow?", () => import("./monster-trials.tsx")),
  listing(
    "battle-simulator",
    "Battle Simulator 3000",
    "Be the monster, and guard your temple.",
    () => import("./battle-simulator.tsx"),
  ),
  listing("treasure-hunt", "Treasure Hunt", "One map, one chest, too few digs.", () => import("./treasure-hunt.tsx")),
  listing("damage-duel", "Damage Duel", "Five weapons, one swing with each.", () => import("./damage-duel.tsx")),
];

export const listingOf = (id: string): Listing | undefined => LISTINGS.find((each) => each.id === id);
