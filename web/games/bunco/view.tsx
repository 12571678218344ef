import type { JSX } from "preact";
import type { Throw } from "../../../shared/engine/index.ts";
import { counted } from "../../../shared/engine/index.ts";
import type { BuncoFact, BuncoView } from "../../../shared/games/bunco.ts";
import type { BoardProps, GameView } from "../../kit/index.ts";
import { Cheer, Die, EVEN_ODDS, Name, Sentence, STRENGTH_RULE, ThrowControls, Tray } from "../../kit/index.ts";
import "./view.css";

type Props = BoardProps<BuncoView, Throw, BuncoFact>;

const ROUNDS = [1, 2, 3, 4, 5, 6];
const BUNCO = 21;

/** Says who won a match that was played to its end, and whether on rounds, points, Buncos or a die. */
function verdictOf(view: BuncoView, { seats, winner }: BoardProps["match"]): string {
  if (winner === null || view.roundWinners.length < 6) return "";
  const name = seats[winner]?.name;
  const measures = [
    [view.roundsWon, (own: number) => `${name} wins with ${counted(own, "round")}`],
    [view.totals, (own: number) => `Level on rounds; ${name} wins on points, ${own}`],
    [view.buncos, (own: number) => `Level on rounds and points; ${name} wins on Buncos, ${own}`],
  ] as const;
  let rivals = [...seats.keys()].filter((seat) => seat !== winner);
  for (const [figures, lead] of measures) {
    const own = figures[winner] ?? 0;
    const next = Math.max(...rivals.map((seat) => figures[seat] ?? 0));
    if (own > next) return `${lead(own)} to ${next}.`;
    rivals = rivals.filter((seat) => figures[seat] === own);
  }
  return `Level on rounds, points and Buncos; a die picks ${name}.`;
}

function Race({ view, match, turn, round }: Props & { round: number }): JSX.Element {
  return (
    <ol class="bunco-race" aria-label="Points this round">
      {match.seats.map(({ name }, seat) => {
        const points = view.points[round - 1]?.[seat] ?? 0;
        return (
          <li
            key={seat}
            class="score-card"
            aria-current={seat === turn}
            style={{ "--share": Math.min(1, points / BUNCO) }}
          >
            <Name>{name}</Name>
            <b>
              {points} <small>/ {BUNCO}</small>
            </b>
          </li>
        );
      })}
    </ol>
  );
}

function Sheet({ view, match, turn }: Props): JSX.Element {
  const row = (label: string, figures: number[] | undefined, winner?: number): JSX.Element => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {match.seats.map((_, seat) => (
        <td key={seat}>
          {seat === winner ? (
            <mark>
              {figures?.[seat]}
              <span class="unseen">, won</span>
            </mark>
          ) : (
            (figures?.[seat] ?? "·")
          )}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="bunco-sheet">
      <caption>
        {turn === null ? "Final score sheet" : "Score sheet"} <small>Most rounds wins, then most points.</small>
      </caption>
      <thead>
        <tr>
          <td />
          {match.seats.map(({ name }, seat) => (
            <th key={seat} scope="col">
              <Name>{name}</Name>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROUNDS.map((round) => row(`Round ${round}`, view.points[round - 1], view.roundWinners[round - 1]))}
      </tbody>
      <tfoot>
        {row("Total", view.totals)}
        {row("Buncos", view.buncos)}
        {row("Rounds", view.roundsWon)}
      </tfoot>
    </table>
  );
}

function Board(props: Props): JSX.Element {
  const { view, match, story, turn } = props;
  const thrown = story.findLast((event) => event.type === "throw");
  const roundWon = story.slice(thrown?.seq).some(({ type }) => type === "round");
  // A round that is won stays on the board until the next throw.
  const round = thrown?.round ?? view.round;
  const verdict = turn === null && verdictOf(view, match);
  // The cheer outlasts the next throws, so that quick play does not cut it short.
  const bunco = story.slice(-5).findLast((event) => event.type === "throw" && event.points === BUNCO);
  const earned = thrown?.points === BUNCO ? "Bunco!" : thrown?.points ? counted(thrown.points, "point") : "no score";
  return (
    <>
      <div class="felt stack tight">
        {turn !== null && (
          <p class="target-line">
            Round {round} of 6 <span class="grow" />
            {round < view.round ? (
              <small>Next target: {view.round}</small>
            ) : (
              <>
                Target <Die face={round} />
              </>
            )}
          </p>
        )}
        <Tray count={3} thrown={thrown} scores={(face) => !!thrown && (face === thrown.round || thrown.points > 3)}>
          {verdict ? (
            <Sentence about={match.seats}>{verdict}</Sentence>
          ) : thrown ? (
            <>
              <Name>{match.seats[thrown.seat as number]?.name}</Name>
              {roundWon && thrown.points < BUNCO ? ` wins round ${thrown.round}!` : `: ${earned}`}
            </>
          ) : (
            "Throw ones to score."
          )}
        </Tray>
        {turn === null ? <Sheet {...props} /> : <Race {...props} round={round} />}
        {bunco && <Cheer key={bunco.seq}>Bunco!</Cheer>}
      </div>
      <ThrowControls {...props} long />
      {turn !== null && (
        <div class="card">
          <Sheet {...props} />
        </div>
      )}
    </>
  );
}

export default {
  intro: "Six rounds, three dice and a race to 21. Throw three of the round's number and shout about it.",
  rules: [
    "The round's number is the target. Each die that shows it scores 1 point.",
    "Three of the target is a Bunco, worth 21. Any other three of a kind scores 5.",
    "Score and you throw again; miss and the dice pass on. The first to 21 wins the round.",
    "After six rounds, most rounds won takes the match. Points, then Buncos, then a die break a tie.",
    STRENGTH_RULE,
  ],
  farewell: "The score sheet is put away. Thanks for playing Bunco!",
  verdict: verdictOf,
  odds: EVEN_ODDS,
  Board,
} satisfies GameView<BuncoView, Throw, BuncoFact>;
