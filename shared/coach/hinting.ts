interface HintedMatch {
  status: string;
  contest: string | null;
  daily: string | null;
  seats: readonly { name: string; holder: string; house: boolean }[];
}

/**
 * The name of the player who may have hints in this match, if any. Hints must not disadvantage anyone, so there are
 * none in a contest, in the daily or against another person.
 */
export function whoMayHaveHints({ status, contest, daily, seats }: HintedMatch): string | undefined {
  const [person, other] = seats.filter(({ holder }) => holder === "person");
  return status === "playing" && !contest && !daily && !other && !person?.house ? person?.name : undefined;
}
