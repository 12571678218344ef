import type { JSX } from "preact";
import { counted } from "../../../shared/engine/index.ts";
import type { PigFact, PigMove, PigOptions, PigView } from "../../../shared/games/pig.ts";
import { PIG_GOALS } from "../../../shared/games/pig-goals.ts";
import {
  type BoardProps,
  Chance,
  Choice,
  Die,
  type GameView,
  Name,
  type OptionsProps,
  useKeys,
} from "../../kit/index.ts";
import { type Mood, Pig, Pile } from "./art.tsx";
import "./view.css";

type Props = BoardProps<PigView, PigMove, PigFact>;

const UNEASY_FROM = 10;
const SWEATING_FROM = 20;

/** The points of the turn: still at risk, or just lost or banked. */
interface Stake {
  fate: "at risk" | "lost" | "banked";
  points: number;
  mood: Mood;
  /** What the player just did, shown after their name. */
  caption: string;
}

const lastMoveIn = (story: Props["story"]) => story.findLast((event) => event.type === "roll" || event.type === "hold");
/** What the seat with the die would have if it held now. */
const totalOf = ({ banked, seat, turnPoints }: PigView): number => (banked[seat] ?? 0) + turnPoints;

function stakeOf({ view, story, turn }: Props): Stake {
  const move = lastMoveIn(story);
  const points = view.turnPoints;
  if (!move) return { fate: "at risk", points, mood: "calm", caption: "goes first." };
  if (move.type === "hold")
    return { fate: "banked", points: move.points, mood: "glad", caption: `banks ${move.points}.` };
  if (move.face === 1) return { fate: "lost", points: move.lost, mood: "aghast", caption: "rolls a 1!" };
  if (turn === null) return { fate: "banked", points, mood: "glad", caption: `reaches ${totalOf(view)}!` };
  const mood = points >= SWEATING_FROM ? "sweating" : points >= UNEASY_FROM ? "uneasy" : "calm";
  return { fate: "at risk", points, mood, caption: `rolls a ${move.face}.` };
}

function SeatName({ match: { seats }, seat }: Pick<Props, "match"> & { seat: number }): JSX.Element {
  return <Name>{seats[seat]?.name}</Name>;
}

function Stage(props: Props): JSX.Element {
  const { view, match, story } = props;
  const move = lastMoveIn(story);
  const roll = story.findLast((event) => event.type === "roll");
  const { fate, points, mood, caption } = stakeOf(props);
  return (
    <div class="pig-stage" data-mood={mood} data-fate={fate}>
      <Pig mood={mood} />
      <div key={roll?.seq} class={roll && roll === move ? "pig-die rolled" : "pig-die"}>
        <Die face={roll?.face ?? 0} />
      </div>
      <div class="pig-stake">
        <Pile points={points} />
        <b key={move?.seq}>{points}</b> <small>{fate}</small>
      </div>
      <p>
        <SeatName match={match} seat={move?.seat ?? view.seat} /> {caption}
      </p>
      {/* Unseen, these keep room for the longest caption, so that the buttons stay put when a name wraps. */}
      {match.seats.map(({ name }) => (
        <p key={name} data-longest={`${name} reaches 100!`} />
      ))}
    </div>
  );
}

/** A progress bar for each seat: solid for banked points, and striped for those that a 1 would lose. */
function Race({ view, match, turn }: Props): JSX.Element {
  const { goal, banked, turnPoints } = view;
  return (
    <ol class="pig-race" aria-label={`The race to ${goal}`}>
      {banked.map((saved, seat) => {
        const unbanked = seat === view.seat ? turnPoints : 0;
        const [safe, atStake] = turn === null ? [saved + unbanked, 0] : [saved, unbanked];
        const style = { "--safe": safe / goal, "--reach": (safe + atStake) / goal };
        return (
          <li key={seat} aria-current={seat === view.seat} style={style}>
            <SeatName match={match} seat={seat} />
            <b>
              {safe}
              {atStake > 0 && <span> + {atStake}</span>} <small>/ {goal}</small>
            </b>
          </li>
        );
      })}
    </ol>
  );
}

/** The Roll and Hold buttons. They stay rendered between a player's turns, so that the keyboard focus is not lost. */
function Controls({ view, match, turn, caughtUp, legalMoves, play }: Props): JSX.Element {
  const canHold = legalMoves.some(({ action }) => action === "hold");
  const roll = (): void => play?.({ action: "roll" });
  const hold = (): void => {
    if (canHold) play?.({ action: "hold" });
  };
  useKeys({ r: roll, h: hold });
  const points = play && caughtUp ? view.turnPoints : 0;
  // A player may roll while earlier turns are still being shown.
  const roller = play ? match.turn : turn;
  const name = match.seats[roller ?? 0]?.name;
  return (
    <div class="card pig-controls">
      <button type="button" class="primary" aria-disabled={!play} aria-keyshortcuts="R" data-focus onClick={roll}>
        {play ? "Roll" : "Wait"}{" "}
        <small>
          {points ? (
            `risks ${points} points`
          ) : (
            <>
              for <Name>{name}</Name>
            </>
          )}
        </small>
        <Chance moves={[{ action: "roll" }]} />
      </button>
      <button type="button" aria-disabled={!canHold} aria-keyshortcuts="H" onClick={hold}>
        Hold <small>{points ? `for a total of ${totalOf(view)}` : "nothing to bank"}</small>
        <Chance moves={[{ action: "hold" }]} />
      </button>
      <small class="key-help">
        <kbd>R</kbd> rolls, <kbd>H</kbd> holds
      </small>
    </div>
  );
}

function Board(props: Props): JSX.Element {
  const { match, turn, player, play } = props;
  const seated = match.seats.some(({ name, house }) => name === player?.name && !house);
  return (
    <>
      <div class="felt stack tight pig">
        <Stage {...props} />
        <Race {...props} />
      </div>
      {turn !== null && (play || seated) && <Controls {...props} />}
    </>
  );
}

function Form({ value, onChange }: OptionsProps<PigOptions>): JSX.Element {
  return (
    <Choice
      legend="Goal"
      options={PIG_GOALS.map((goal) => [goal, counted(goal, "point")])}
      value={value.goal}
      onChange={(goal) => onChange({ goal })}
    />
  );
}

export default {
  intro: "Every roll adds to the pile, and a single 1 knocks it over. How greedy do you feel?",
  rules: [
    "On your turn, roll one die as often as you dare. Each 2 to 6 adds to the turn's points.",
    "Roll a 1, and the turn's points are lost. Hold, and they are banked for good. Either way the die passes on.",
    "The first to reach the goal wins at once, counting this turn's points.",
  ],
  farewell: "The pig goes back on its shelf. Thanks for playing!",
  options: { initial: { goal: 100 }, Form },
  Board,
} satisfies GameView<PigView, PigMove, PigFact, PigOptions>;
