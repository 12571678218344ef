import type { JSX, TargetedKeyboardEvent } from "preact";
import { BOXES, type Box, type Card, nameOfBox, pointsIn } from "../../../shared/games/yacht-boxes.ts";
import { Chance } from "../../kit/index.ts";
import type { Turn } from "./turn.ts";

const SCORING: Record<Box, string> = {
  ones: "add the 1s",
  twos: "add the 2s",
  threes: "add the 3s",
  fours: "add the 4s",
  fives: "add the 5s",
  sixes: "add the 6s",
  "full-house": "three and a pair",
  "four-of-a-kind": "add the four",
  "little-straight": "1 to 5, for 30",
  "big-straight": "2 to 6, for 30",
  choice: "add all five",
  yacht: "five alike, for 50",
};

const COLUMN = BOXES.length / 2;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -COLUMN, ArrowRight: COLUMN };

/** A box's name as the card shows it: "Full house". */
export const titleOfBox = (box: Box): string => nameOfBox(box).replace(/^./, (letter) => letter.toUpperCase());

export const buttonOf = (board: Element | null, box: Box | undefined): HTMLElement | null | undefined =>
  board?.querySelector<HTMLElement>(`button[data-box="${box}"]`);

/** An arrow key moves the focus to the nearest empty box that way, and goes round at the card's edge. */
function moveFocus(event: TargetedKeyboardEvent<HTMLElement>, from: Box): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const card = event.currentTarget.closest("ol");
  const start = BOXES.indexOf(from) + step;
  const onwards = BOXES.map((_, distance) => BOXES.at((start + distance * Math.sign(step)) % BOXES.length));
  onwards
    .map((box) => buttonOf(card, box))
    .find(Boolean)
    ?.focus();
}

interface ScoreCardProps {
  owner: string;
  card: Card;
  /** The dice to try in each empty box. Empty unless the card's owner has rolled. */
  dice: readonly number[];
  /** The box that the latest move filled. */
  entered: Box | undefined;
  /** Given if a box can be chosen at this screen. */
  turn: Turn | undefined;
}

/** One seat's twelve boxes: what each holds, or what the dice would score there. */
export function ScoreCard({ owner, card, dice, entered, turn }: ScoreCardProps): JSX.Element {
  return (
    <ol class="yacht-card" aria-label={`Score card of ${owner}`}>
      {BOXES.map((box) => {
        const isFilled = card[box] !== undefined;
        const points = card[box] ?? (dice.length ? pointsIn(box, dice) : undefined);
        const state = isFilled ? "filled" : points ? "scores" : "empty";
        const contents = (
          <>
            <span class="yacht-box-name">{nameOfBox(box)}</span>
            <span class="unseen">{isFilled ? " holds " : points === undefined ? " is empty" : " would score "}</span>
            <b>{points}</b>
            {!isFilled && <small aria-hidden="true">{SCORING[box]}</small>}
          </>
        );
        return (
          <li key={box} data-state={state} class={box === entered ? "entered" : undefined}>
            {turn && !isFilled ? (
              <button
                type="button"
                data-box={box}
                class={box === turn.zero ? "asked" : undefined}
                aria-disabled={turn.isSettling}
                onClick={() => turn.choose(box)}
                onKeyDown={(event) => moveFocus(event, box)}
              >
                {contents}
                <Chance moves={[{ box }]} />
              </button>
            ) : (
              <div>{contents}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
