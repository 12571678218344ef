import type { JSX } from "preact";
import { counted, sum, upTo } from "../../../shared/engine/index.ts";
import type {
  LiarsDiceFact,
  LiarsDiceMove,
  LiarsDiceOptions,
  LiarsDiceSeatView,
  LiarsDiceView,
} from "../../../shared/games/liars-dice.ts";
import { inWords } from "../../../shared/games/liars-dice-claims.ts";
import { Choice, type GameView, Name, type OptionsProps } from "../../kit/index.ts";
import { Controls } from "./controls.tsx";
import { ClaimSign, Cup, Hand, ownSeatIn, type Props } from "./pieces.tsx";
import { openReveals, Reveal, revealsIn } from "./reveal.tsx";
import "./view.css";

const inDice = (count: number): string => counted(count, "die", "dice");

function Caption({ view: { round, seat, diceLeft, claims }, match: { seats }, turn }: Props): JSX.Element {
  const last = claims.at(-1);
  const ending = `wins with ${inDice(sum(diceLeft))} left.`;
  return (
    <p>
      <small>
        {turn === null
          ? `After ${counted(round, "round")}`
          : `Round ${round}: ${inDice(sum(diceLeft))}, and ones are wild`}
      </small>
      <b>
        <Name>{seats[last?.seat ?? seat]?.name}</Name>{" "}
        {last ? `claims ${inWords(last)}.` : turn === null ? ending : "opens."}
      </b>
    </p>
  );
}

/** Each seat's cup and its claims in this round. A replay also shows what is under the cup. */
function Seats(props: Props): JSX.Element {
  const { view, match, seatViews, turn } = props;
  const own = ownSeatIn(props);
  return (
    <ol class="liar-seats" aria-label="The cups">
      {view.diceLeft.map((dice, seat) => {
        const hand = seat !== own && dice > 0 && seatViews[seat];
        return (
          <li key={seat} aria-current={seat === turn} data-out={dice === 0}>
            <Cup dice={dice} />
            <div>
              <Name>{match.seats[seat]?.name}</Name>{" "}
              {dice ? <span class="unseen">has {inDice(dice)}</span> : <small>is out</small>}
              <span class="liar-claims">
                {view.claims.map(
                  (claim, index) =>
                    claim.seat === seat && (
                      <span key={index} data-latest={index === view.claims.length - 1}>
                        <ClaimSign {...claim} />
                      </span>
                    ),
                )}
              </span>
            </div>
            {hand && <Hand dice={hand.dice} />}
          </li>
        );
      })}
    </ol>
  );
}

function OwnDice({ view, seatViews, seat }: Props & { seat: number }): JSX.Element {
  const count = view.diceLeft[seat] ?? 0;
  if (count === 0) return <p>You are out of dice, and can watch the rest.</p>;
  return (
    <div class="liar-own" key={view.round}>
      <small>Your dice</small>
      <Hand dice={seatViews[seat]?.dice ?? upTo(count).fill(0)} />
    </div>
  );
}

function Board(props: Props): JSX.Element {
  const { view, match, latest, turn } = props;
  const own = ownSeatIn(props);
  const open = openReveals(props);
  const earlier = revealsIn(props).filter(({ seq }) => !open.some((each) => each.seq === seq));
  const isPlaying = turn !== null && Boolean(view.diceLeft[own]) && !match.seats[own]?.house;
  return (
    <>
      <div class="felt liar">
        {open.map((reveal, index) => (
          <Reveal
            key={reveal.seq}
            of={reveal}
            match={match}
            isNews={own >= 0 && index === 0 && latest.some(({ seq }) => seq === reveal.seq)}
          />
        ))}
        <Caption {...props} />
        {turn !== null && <Seats {...props} />}
        {turn !== null && own >= 0 && <OwnDice {...props} seat={own} />}
      </div>
      {isPlaying && <Controls {...props} seat={own} />}
      {earlier.length > 0 && (
        <details class="card">
          <summary>The cups of earlier rounds</summary>
          <div class="dark liar liar-earlier">
            {earlier.toReversed().map((reveal) => (
              <Reveal key={reveal.seq} of={reveal} match={match} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

function Form({ value, onChange }: OptionsProps<LiarsDiceOptions>): JSX.Element {
  return (
    <Choice
      legend="Dice for each player"
      options={[1, 2, 3, 4, 5].map((dice) => [dice, dice])}
      value={value.dice}
      onChange={(dice) => onChange({ dice })}
    />
  );
}

export default {
  intro: "You can see your own dice, and nobody else's. Say what lies under all the cups, and keep a straight face.",
  rules: [
    "Each round, everyone rolls their dice in secret. On your turn, claim that at least so many of all the dice show one face.",
    "Ones are wild: they count as any face, and cannot be claimed.",
    "Each claim must raise the last: a greater count, or the same count and a higher face.",
    "Or challenge the last claim, and every cup is lifted. If the claim was true, you lose a die. If not, whoever made it does.",
    "The loser opens the next round. The last player with dice wins.",
  ],
  farewell: "The cups are stacked away. Thanks for playing!",
  options: { initial: { dice: 5 }, Form },
  Board,
} satisfies GameView<LiarsDiceView, LiarsDiceMove, LiarsDiceFact, LiarsDiceOptions, LiarsDiceSeatView>;
