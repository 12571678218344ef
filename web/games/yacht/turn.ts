import { useLayoutEffect, useState } from "preact/hooks";
import type { YachtFact, YachtMove, YachtView } from "../../../shared/games/yacht.ts";
import { type Box, pointsIn, ROLLS } from "../../../shared/games/yacht-boxes.ts";
import type { BoardProps } from "../../kit/index.ts";

export type Props = BoardProps<YachtView, YachtMove, YachtFact>;

/** Longer than the gap in a double tap, and about as long as dice take to land and be read. */
const SETTLING_MS = 450;

/** What the player at this screen has chosen since the latest move, and what they can do. */
export interface Turn {
  /** Whether the dice on the board are this screen's to keep or to score. */
  isChoosing: boolean;
  /** Whether the controls have only just changed. A tap is then taken for the second half of a double tap, and ignored. */
  isSettling: boolean;
  kept: number[];
  /** The box in which a zero waits to be confirmed. */
  zero: Box | null;
  canRoll: boolean;
  keep(places: number[]): void;
  roll(): void;
  /** Enters the dice in a box, but asks first if they score nothing there. */
  choose(box: Box): void;
  confirmZero(): void;
  cancelZero(): void;
}

/** The latest roll or entry. */
export const lastMoveIn = (story: Props["story"]) =>
  story.findLast((event) => event.type === "roll" || event.type === "score");

/** True for a moment each time that `cause` changes to something other than null. */
function useSettling(cause: string | null): boolean {
  const [settled, setSettled] = useState(cause);
  useLayoutEffect(() => {
    if (cause === settled) return;
    setSettled(null);
    const timer = setTimeout(setSettled, SETTLING_MS, cause);
    return () => clearTimeout(timer);
  }, [cause]);
  return cause !== null && cause !== settled;
}

export function useTurn({ view, story, caughtUp, play }: Props): Turn {
  const seq = lastMoveIn(story)?.seq;
  const isChoosing = !!play && caughtUp && view.rolls > 0;
  const fresh = { seq, kept: view.kept, zero: null as Box | null };
  const [stored, setChoices] = useState(fresh);
  const choices = isChoosing && stored.seq === seq ? stored : fresh;
  const { kept, zero } = choices;

  const isSettling = useSettling(play && caughtUp ? `${seq} ${zero}` : null);
  const canRoll = !!play && caughtUp && view.rolls < ROLLS && kept.length < 5 && !zero;
  const send = (move: YachtMove): void => {
    if (!isSettling) play?.(move);
  };

  return {
    isChoosing,
    isSettling,
    kept,
    zero,
    canRoll,
    keep: (places) => setChoices({ seq, kept: places, zero: null }),
    roll() {
      if (canRoll) send({ keep: kept });
    },
    choose(box) {
      if (pointsIn(box, view.dice) > 0) send({ box });
      else setChoices({ ...choices, zero: box });
    },
    confirmZero() {
      if (zero) send({ box: zero });
    },
    cancelZero: () => setChoices({ ...choices, zero: null }),
  };
}
