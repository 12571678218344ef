import { counted, upTo } from "../engine/index.ts";

/** That at least `count` of all the dice show `face`. */
export interface Claim {
  count: number;
  face: number;
}

export const WILD = 1;
export const CLAIMABLE_FACES = [2, 3, 4, 5, 6];
const FACE_NAMES = ["one", "two", "three", "four", "five", "six"];

export const countsFor = (face: number, die: number): boolean => die === face || die === WILD;

/** Every claim that raises `last`, the lowest first. */
export function claimsAbove(last: Claim | undefined, diceInPlay: number): Claim[] {
  const all = upTo(diceInPlay).flatMap((below) => CLAIMABLE_FACES.map((face) => ({ count: below + 1, face })));
  return all.filter(({ count, face }) => !last || count > last.count || (count === last.count && face > last.face));
}

/** Such as "3 sixes". */
export function inWords({ count, face }: Claim): string {
  const name = FACE_NAMES[face - 1] as string;
  return counted(count, name, face === 6 ? "sixes" : undefined);
}
