import { counted } from "../engine/index.ts";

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
  const claims: Claim[] = [];
  for (let count = last?.count ?? 1; count <= diceInPlay; count++)
    for (const face of CLAIMABLE_FACES)
      if (!last || count > last.count || face > last.face) claims.push({ count, face });
  return claims;
}

/** Such as "3 sixes". */
export function inWords({ count, face }: Claim): string {
  const name = FACE_NAMES[face - 1] as string;
  return counted(count, name, face === 6 ? "sixes" : undefined);
}
