// The house's moves are replayed, not logged, so any change here changes the rules. It rolls nothing, and uses only
// arithmetic that is the same in every JavaScript engine.
import { sum, upTo } from "../engine/index.ts";
import { CLAIMABLE_FACES, type Claim, claimsAbove, countsFor } from "./liars-dice-claims.ts";

/** All that the house knows: what everyone sees, and its own dice in the order rolled. */
export interface Knowledge {
  round: number;
  seat: number;
  /** The seat that will answer its claim. */
  next: number;
  diceLeft: readonly number[];
  claims: readonly (Claim & { seat: number })[];
  dice: readonly number[];
}

/** By number of dice, the chance that exactly so many count for a face. */
type Chances = readonly number[];

const MOST_DICE = 30;
/** Of the raises, only so many of the lowest are weighed. */
const RAISES_WEIGHED = 15;
/** On this share of turns it favours one face, whatever it holds, and by this factor. */
const BLUFFS = { share: 0.3, favour: 1.6 };

const NO_DICE: Chances = [1];
const ONE_DIE: Chances = [2 / 3, 1 / 3];

function together(some: Chances, others: Chances): Chances {
  const both: number[] = [];
  for (let count = 0; count < some.length; count++)
    for (let more = 0; more < others.length; more++)
      both[count + more] = (both[count + more] ?? 0) + (some[count] as number) * (others[more] as number);
  return both;
}

const UNSEEN = [NO_DICE];
while (UNSEEN.length <= MOST_DICE) UNSEEN.push(together(UNSEEN.at(-1) as Chances, ONE_DIE));

const unseen = (dice: number): Chances => UNSEEN[dice] as Chances;

function atLeast(chances: Chances, count: number): number {
  let total = 0;
  for (let each = Math.max(0, count); each < chances.length; each++) total += chances[each] as number;
  return total;
}

/** A guess at a seat's cup: people mostly claim a face that they hold, and pass over those that they lack. */
function readCup({ diceLeft, claims }: Knowledge, seat: number, face: number): Chances {
  const dice = diceLeft[seat] as number;
  const made = claims.filter((claim) => claim.seat === seat);
  const weights = unseen(dice).map((chance, held) => {
    const share = held / Math.max(1, dice);
    const ifClaimed = 0.04 + share * share;
    const ifPassedOver = 1 - 0.6 * share;
    return made.reduce((weight, claim) => weight * (claim.face === face ? ifClaimed : ifPassedOver), chance);
  });
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** What the house believes about one face. */
interface Belief {
  held: number;
  inNextCup: Chances;
  inOtherCups: Chances;
}

function beliefIn(known: Knowledge, face: number): Belief {
  const { seat, next, diceLeft, dice } = known;
  const others = upTo(diceLeft.length).filter((each) => diceLeft[each] && each !== seat && each !== next);
  return {
    held: dice.filter((die) => countsFor(face, die)).length,
    inNextCup: readCup(known, next, face),
    inOtherCups: others.map((each) => readCup(known, each, face)).reduce(together, NO_DICE),
  };
}

// A move's worth runs from 0, for losing a die, to 1, for making another seat lose one.

function worthOfChallenge({ count }: Claim, { held, inNextCup, inOtherCups }: Belief): number {
  return 1 - atLeast(together(inNextCup, inOtherCups), count - held);
}

/** Weighs each cup that the next seat may have: whether it would challenge with that cup, and who would be right. */
function worthOfClaim({ diceLeft, next }: Knowledge, { count }: Claim, belief: Belief): number {
  const hiddenFromNext = unseen(sum(diceLeft) - (diceLeft[next] as number));
  // With more seats, a round that goes on is likelier to end at another's cost.
  const worthOfGoingOn = diceLeft.filter(Boolean).length > 2 ? 0.55 : 0.38;
  const worths = belief.inNextCup.map((chance, theirs) => {
    const isTrue = atLeast(belief.inOtherCups, count - belief.held - theirs);
    const looksTrue = atLeast(hiddenFromNext, count - theirs);
    // Doubt sets in as a claim comes to look less likely than not, and a little is always there.
    const challenges = Math.min(1, Math.max(0.1, 0.5 + 6 * (0.45 - looksTrue)));
    return chance * (challenges * isTrue + (1 - challenges) * (worthOfGoingOn + 0.35 * isTrue));
  });
  return sum(worths);
}

/** A number from 0 to 1 for each `topic`. It looks random to anyone who cannot see the dice in the order rolled. */
function whim({ round, diceLeft, claims, dice }: Knowledge, topic: number): number {
  const stir = (hash: number, number: number): number => Math.imul(hash ^ (hash >>> 15) ^ number, 0x2c1b3c6d);
  let hash = dice.reduce(stir, stir(1, topic));
  for (const { count, face } of claims) hash = stir(stir(hash, count), face);
  return (stir(diceLeft.reduce(stir, hash), round) >>> 16) / 0x10000;
}

export function chooseMove(known: Knowledge): Claim | { challenge: true } {
  const last = known.claims.at(-1);
  const inPlay = sum(known.diceLeft);
  const beliefs = new Map(CLAIMABLE_FACES.map((face) => [face, beliefIn(known, face)]));
  const beliefOf = ({ face }: Claim): Belief => beliefs.get(face) as Belief;
  const raises = claimsAbove(last, inPlay)
    // Lower claims would only make a round long.
    .filter(({ count }) => count >= Math.floor(inPlay / 5))
    .slice(0, RAISES_WEIGHED)
    .map((claim) => ({ claim, worth: worthOfClaim(known, claim, beliefOf(claim)) }));

  // Its nerve varies, so that a close decision does not show what it holds.
  const nerve = 0.85 + 0.3 * whim(known, 0);
  const worthOfRaising = Math.min(1, nerve * Math.max(...raises.map(({ worth }) => worth)));
  if (last && worthOfChallenge(last, beliefOf(last)) >= worthOfRaising) return { challenge: true };

  const bluffedFace = CLAIMABLE_FACES[Math.floor((whim(known, 1) / BLUFFS.share) * CLAIMABLE_FACES.length)];
  // With one die, no favour is enough to outweigh the truth, and so every opening would show that die.
  const opening = !last && known.dice.length === 1 && raises.find(({ claim }) => claim.face === bluffedFace);
  if (opening) return opening.claim;

  const favourFor = (face: number): number => (face === bluffedFace ? BLUFFS.favour : 1 + 0.15 * whim(known, face));
  return raises
    .map(({ claim, worth }) => ({ claim, appeal: worth * favourFor(claim.face) }))
    .reduce((best, each) => (each.appeal > best.appeal ? each : best)).claim;
}
