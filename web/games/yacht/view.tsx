import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { YachtFact, YachtMove, YachtView } from "../../../shared/games/yacht.ts";
import { BOXES, emptyBoxes, pointsIn, ROLLS, totalOf } from "../../../shared/games/yacht-boxes.ts";
import { bestMoves, Cheer, type GameView, KeepDice, Name } from "../../kit/index.ts";
import { Controls } from "./controls.tsx";
import { buttonOf, ScoreCard, titleOfBox } from "./score-card.tsx";
import { lastMoveIn, type Props, type Turn, useTurn } from "./turn.ts";
import "./view.css";

const UNTHROWN = [0, 0, 0, 0, 0];

function Caption({ board: { view, match, story }, turn }: { board: Props; turn: Turn }): JSX.Element {
  const move = lastMoveIn(story);
  if (turn.zero) return <>These dice score nothing there.</>;
  if (turn.isChoosing)
    return <>{turn.canRoll ? "Tap dice to keep, or choose a box." : "Choose a box for these dice."}</>;
  const name = <Name>{match.seats[move?.seat ?? view.seat]?.name}</Name>;
  if (!move) return <>{name} begins.</>;
  if (move.type === "roll")
    return (
      <>
        {name}
        {`: roll ${move.roll} of ${ROLLS}.`}
      </>
    );
  return (
    <>
      {name}
      {` enters ${move.points} in ${titleOfBox(move.box)}.`}
    </>
  );
}

interface TotalsProps {
  board: Props;
  shown: number;
  show: (seat: number) => void;
}

/** Everyone's total. With several seats, each is a button that shows that seat's card. */
function Totals({ board: { view, match, turn }, shown, show }: TotalsProps): JSX.Element {
  if (view.cards.length === 1) {
    const card = view.cards[0] ?? {};
    if (turn === null && emptyBoxes(card).length) return <p class="yacht-total">Unfinished, so there is no score.</p>;
    return (
      <p class="yacht-total">
        <span>{turn === null ? "Final score" : `Turn ${Object.keys(card).length + 1} of ${BOXES.length}`}</span>{" "}
        <span>
          {turn !== null && "Total"} <b>{totalOf(card)}</b>
        </span>
      </p>
    );
  }
  return (
    <fieldset class="yacht-totals" aria-label="Totals, and whose card is shown">
      {view.cards.map((card, seat) => (
        <button
          key={seat}
          type="button"
          aria-pressed={seat === shown}
          aria-current={seat === turn}
          onClick={() => show(seat)}
        >
          <Name>{match.seats[seat]?.name}</Name>{" "}
          <b>{turn === null && match.seats[seat]?.left ? "left" : totalOf(card)}</b>
        </button>
      ))}
    </fieldset>
  );
}

/** Of the coach's best choices of dice to keep, the one that is fewest taps from those kept now. */
function advisedPlaces(legalMoves: YachtMove[], kept: number[]): number[] | undefined {
  const tapsTo = (places: number[]): number => places.length - 2 * places.filter((each) => kept.includes(each)).length;
  const keeps = bestMoves(legalMoves).flatMap(({ keep }) => (keep ? [keep] : []));
  return keeps.toSorted((one, other) => tapsTo(one) - tapsTo(other))[0];
}

function Board(board: Props): JSX.Element {
  const { view, match, story, latest, legalMoves, play, player } = board;
  const turn = useTurn(board);
  const table = useRef<HTMLDivElement>(null);
  const move = lastMoveIn(story);
  const entry = move?.type === "score" ? move : undefined;
  const ownSeat = match.seats.findIndex(({ name, house }) => name === player?.name && !house);
  const isOver = board.turn === null;
  const hasControls = !isOver && (!!play || ownSeat >= 0);

  // The card goes with the dice, so an entry stays in sight until the next roll. A card that someone picks instead stays
  // until they have dice of their own to score.
  const [picked, setPicked] = useState<number | null>(null);
  const followed = isOver && ownSeat >= 0 ? ownSeat : (move?.seat ?? view.seat);
  const shown = picked ?? followed;
  useLayoutEffect(() => {
    if (turn.isChoosing) setPicked(null);
  }, [turn.isChoosing, move?.seq]);
  const isRollersCard = shown === view.seat;

  function goToBoxes(): void {
    if (!turn.isChoosing) return;
    setPicked(null);
    const boxes = emptyBoxes(view.cards[view.seat] ?? {});
    const [highest] = boxes.toSorted((one, other) => pointsIn(other, view.dice) - pointsIn(one, view.dice));
    const focus = (): void => buttonOf(table.current, highest)?.focus();
    if (isRollersCard) focus();
    else requestAnimationFrame(focus);
  }

  const canKeep = turn.isChoosing && view.rolls < ROLLS;
  const isNewYacht = entry?.box === "yacht" && entry.points > 0 && latest.includes(entry);
  return (
    <div class="felt yacht" ref={table}>
      <p class="yacht-caption">
        <Caption board={board} turn={turn} />
      </p>
      <div class={view.rolls && !isOver ? undefined : "yacht-resting"}>
        <KeepDice
          dice={move?.dice ?? UNTHROWN}
          kept={turn.isChoosing && !canKeep ? [] : turn.kept}
          onChange={canKeep ? turn.keep : undefined}
          roll={move?.type === "roll" ? move : undefined}
          advised={canKeep ? advisedPlaces(legalMoves, turn.kept) : undefined}
        />
      </div>
      {hasControls && <Controls board={board} turn={turn} goToBoxes={goToBoxes} />}
      <Totals board={board} shown={shown} show={(seat) => setPicked(seat === followed ? null : seat)} />
      <ScoreCard
        owner={match.seats[shown]?.name ?? ""}
        card={view.cards[shown] ?? {}}
        dice={isRollersCard && !isOver ? view.dice : []}
        entered={entry?.seat === shown ? entry.box : undefined}
        turn={turn.isChoosing && isRollersCard ? turn : undefined}
      />
      {hasControls && (
        <small class="key-help">
          <kbd>1</kbd> to <kbd>5</kbd> keep dice, <kbd>R</kbd> rolls, <kbd>B</kbd> and the arrows go to a box,{" "}
          <kbd>Enter</kbd> fills it
        </small>
      )}
      {isNewYacht && <Cheer key={entry.seq}>Yacht!</Cheer>}
    </div>
  );
}

export default {
  intro: "Keep the dice you like and roll the rest. Twelve turns fill twelve boxes, and each box is used once.",
  rules: [
    "On your turn, roll five dice up to three times, keeping any that you like between rolls.",
    "Then enter the dice in an empty box of your card. If they do not fit it, they score 0.",
    "Ones to sixes score the dice with that face, added. Choice scores all five, whatever they show.",
    "A full house is three of one face and two of another, and scores all five. Four of a kind scores those four.",
    "The little straight is 1 to 5 and the big straight is 2 to 6, for 30 each. A yacht is five alike, for 50.",
    "After twelve turns the highest total wins, and level players share the win. Alone, you play for your best score.",
  ],
  farewell: "The yacht is back at its mooring. Thanks for playing!",
  Board,
} satisfies GameView<YachtView, YachtMove, YachtFact>;
