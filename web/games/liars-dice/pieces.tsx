import type { JSX } from "preact";
import type {
  LiarsDiceFact,
  LiarsDiceMove,
  LiarsDiceSeatView,
  LiarsDiceView,
} from "../../../shared/games/liars-dice.ts";
import { type Claim, countsFor, inWords } from "../../../shared/games/liars-dice-claims.ts";
import { type BoardProps, Die, GOLD, INK, outlined, WOOD } from "../../kit/index.ts";

export type Props = BoardProps<LiarsDiceView, LiarsDiceMove, LiarsDiceFact, LiarsDiceSeatView>;

/** The seat of the player at this screen, or -1. */
export const ownSeatIn = ({ match, player }: Props): number =>
  match.seats.findIndex(({ name, left }) => name === player?.name && !left);

/** An upturned cup, with the number of dice under it. */
export function Cup({ dice }: { dice: number }): JSX.Element {
  return (
    <svg class="art liar-cup" viewBox="0 0 40 40" aria-hidden="true">
      {outlined([WOOD, "M5 34L10 3h20l5 31z"], [GOLD, "M3 32h34v6H3z"])}
      <text x="20" y="26" stroke={INK}>
        {dice}
      </text>
    </svg>
  );
}

/** A row of dice. With `face`, those that count for it are ringed and ticked. */
export function Hand({ dice, face }: { dice: readonly number[]; face?: number }): JSX.Element {
  const counts = (die: number): boolean | undefined => (face ? countsFor(face, die) : undefined);
  const label = dice.map((die) => (counts(die) ? `${die} (counts)` : die || "covered")).join(", ");
  return (
    <span class="liar-hand" role="img" aria-label={label}>
      {dice.map((die, index) => (
        <span key={index} data-counts={counts(die)}>
          <Die face={die} />
        </span>
      ))}
    </span>
  );
}

/** A claim as a number and a die. */
export function ClaimSign({ count, face }: Claim): JSX.Element {
  return (
    <span class="liar-sign" role="img" aria-label={inWords({ count, face })}>
      {count}
      <small>×</small>
      <Die face={face} />
    </span>
  );
}
