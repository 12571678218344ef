import type { JSX } from "preact";
import type { Throw } from "../../../shared/engine/index.ts";
import type { MaxiFact, MaxiView } from "../../../shared/games/maxi.ts";
import type { BoardProps, GameView } from "../../kit/index.ts";
import { Die, EVEN_ODDS, Name, STRENGTH_RULE, ThrowControls, Tray } from "../../kit/index.ts";
import "./view.css";

type Props = BoardProps<MaxiView, Throw, MaxiFact>;

function Board(props: Props): JSX.Element {
  const { view, match, story, turn } = props;
  const thrown = story.findLast((event) => event.type === "throw");
  const ties = story.filter((event) => event.type === "tie");
  const lastTieOf = (seat: number): number => ties.filter(({ remaining }) => remaining.includes(seat)).length;
  // After a tie, the tied players' dice stay on the board until one of them throws again.
  const tied = story.findLast(({ type }) => type === "tie" || type === "throw")?.type === "tie";
  const facesOf = (seat: number): number[] | null | undefined =>
    tied
      ? story.filter((event) => event.type === "throw").findLast((event) => event.seat === seat)?.faces
      : view.throws[seat];
  const statusOf = (seat: number): string => {
    if (!view.remaining.includes(seat)) return "out";
    if (turn === null) return "wins";
    return seat === turn ? "to throw" : tied ? "tied" : "in";
  };
  return (
    <>
      <div class="felt stack tight">
        <Tray count={2} thrown={thrown}>
          {thrown ? (
            <>
              <Name>{match.seats[thrown.seat as number]?.name}</Name> throws {thrown.total}.{tied && " A tie!"}
            </>
          ) : (
            "The highest throw wins."
          )}
        </Tray>
        <ol class="maxi" aria-label={`Round ${view.round}`}>
          {match.seats.map(({ name }, seat) => {
            const [first = 0, second = 0] = facesOf(seat) ?? [];
            return (
              <li key={seat} class="row" data-status={statusOf(seat)}>
                <Name class="grow">{name}</Name>
                <span class="tag">
                  {statusOf(seat)}
                  {lastTieOf(seat) < ties.length && ` in round ${lastTieOf(seat) + 1}`}
                </span>
                <Die face={first} />
                <Die face={second} />
                <b>{first + second || "–"}</b>
              </li>
            );
          })}
        </ol>
      </div>
      <ThrowControls {...props} />
    </>
  );
}

export default {
  intro: "Two dice each, and the top throw wins. On a tie, the leaders throw again.",
  rules: [
    "In seat order, everyone throws two dice. The highest sum wins.",
    "If several share the highest sum, only they throw again, until one is left.",
    STRENGTH_RULE,
  ],
  farewell: "Thanks for playing Maxi. The double six will keep until you are back.",
  odds: EVEN_ODDS,
  Board,
} satisfies GameView<MaxiView, Throw, MaxiFact>;
