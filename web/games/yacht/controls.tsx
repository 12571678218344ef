import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../../shared/engine/index.ts";
import { ROLLS } from "../../../shared/games/yacht-boxes.ts";
import { Chance, Name, useKeys } from "../../kit/index.ts";
import { buttonOf, titleOfBox } from "./score-card.tsx";
import type { Props, Turn } from "./turn.ts";

interface ControlsProps {
  board: Props;
  turn: Turn;
  /** Shows the player's own card, with the focus on an empty box. */
  goToBoxes: () => void;
}

function mainAction({ board, turn, goToBoxes }: ControlsProps): [label: JSX.Element, act?: () => void] {
  const { view, match } = board;
  const labelled = (title: string, note: JSX.Element | string): JSX.Element => (
    <>
      {title} <small>{note}</small>
    </>
  );
  const forSeat = (
    <>
      for <Name>{match.seats[view.seat]?.name}</Name>
    </>
  );
  const rollsLeft = `${counted(ROLLS - view.rolls, "roll")} left`;
  if (turn.zero) return [labelled("Enter 0", `in ${titleOfBox(turn.zero)}`), turn.confirmZero];
  if (!turn.isChoosing) return turn.canRoll ? [labelled("Roll", forSeat), turn.roll] : [labelled("Wait", forSeat)];
  if (!turn.canRoll)
    return [labelled("Choose a box", view.rolls < ROLLS ? "all five are kept" : "no rolls left"), goToBoxes];
  const free = view.dice.length - turn.kept.length;
  return [labelled(`Roll ${free} ${free === 1 ? "die" : "dice"}`, rollsLeft), turn.roll];
}

/** One button for the next step of a turn. It stays rendered between turns, so that the keyboard focus is not lost. */
export function Controls(props: ControlsProps): JSX.Element {
  const { turn, goToBoxes } = props;
  const main = useRef<HTMLButtonElement>(null);
  const [label, act] = mainAction(props);
  useLayoutEffect(() => {
    if (turn.zero) main.current?.focus();
  }, [turn.zero]);
  function cancel(): void {
    if (!turn.zero) return;
    buttonOf(main.current?.closest(".yacht") ?? null, turn.zero)?.focus();
    turn.cancelZero();
  }
  useKeys({ r: turn.roll, b: goToBoxes, escape: cancel });

  return (
    <div class="yacht-controls">
      {turn.zero && (
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      )}
      <button
        key="main"
        ref={main}
        type="button"
        class={turn.canRoll || turn.zero ? "primary" : "idle"}
        aria-disabled={!act || turn.isSettling}
        aria-keyshortcuts={turn.canRoll ? "R" : undefined}
        data-focus
        onClick={() => turn.isSettling || act?.()}
      >
        {label}
        {turn.canRoll && <Chance moves={[{ keep: turn.kept }]} />}
      </button>
    </div>
  );
}
