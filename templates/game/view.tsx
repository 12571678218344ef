import { type BoardProps, Die, type GameView, MoveButtons, Name } from "dice-hall/view";
import { LIMIT, type Move, type State } from "./rules.js";

function Board(props: BoardProps<State, Move>) {
  const { view, match, turn } = props;
  return (
    <>
      <div class="felt stack">
        {view.latestFace && <Die face={view.latestFace} />}
        {view.totals.map((total, seat) => (
          <p key={seat}>
            <Name>{match.seats[seat]?.name}</Name>: <b>{total > LIMIT ? "bust" : `${total} of ${LIMIT}`}</b>
            {seat === turn && ", to move"}
          </p>
        ))}
      </div>
      <MoveButtons {...props} />
    </>
  );
}

export default {
  intro: `How close to ${LIMIT} do you dare to go?`,
  rules: [
    "On your turn, roll as often as you like, adding up the faces. Stop when you have enough.",
    `Over ${LIMIT}, you are bust. The highest total that is left wins.`,
  ],
  Board,
} satisfies GameView<State, Move>;
