import type { JSX } from "preact";
import type {
  Cell,
  TreasureHuntFact,
  TreasureHuntOptions,
  TreasureHuntView,
} from "../../../shared/games/treasure-hunt.ts";
import type { BoardProps, GameView, OptionsProps } from "../../kit/index.ts";
import { Check, Choice, Icon, seconds, useNow } from "../../kit/index.ts";
import { Island, spade } from "./art.tsx";
import { ClueKey, TreasureMap } from "./map.tsx";
import "./view.css";

type Props = BoardProps<TreasureHuntView, Cell, TreasureHuntFact>;

/** Each level's id, label, map size, attempts without clues, and attempts with clues. */
export const LEVELS = [
  ["easy", "Easy", "3 × 3", 4, 3],
  ["medium", "Medium", "5 × 5", 7, 4],
  ["hard", "Hard", "9 × 9", 13, 6],
] as const;

const elapsed = ({ startedAt, endedAt }: Props["match"], now = 0): number =>
  Math.max(0, (endedAt ? Date.parse(endedAt) : now) - Date.parse(startedAt ?? ""));

function Stopwatch({ match, turn }: Pick<Props, "match" | "turn">): JSX.Element {
  const time = elapsed(match, useNow(200, !match.endedAt));
  // The times of single digs are not stored, so a replay shows the time only at its last step.
  if (match.endedAt && turn !== null) return <b>–</b>;
  return <b role="timer">{match.endedAt ? seconds(time) : `${Math.floor(time / 1000)} s`}</b>;
}

function Records({ view, match, story, player, boardsHidden }: Props): JSX.Element | null {
  if (!player) return null;
  const boards = view.bands ? "treasure-hunt-clues" : "treasure-hunt";
  const [scoreBoard, timeBoard] = [`${boards}-score`, `${boards}-time-${view.level}`];
  const best = player.records[timeBoard]?.milliseconds;
  const won = match.winner === 0;
  const linkTo = (board: string): string => (boardsHidden ? "#/me" : `#/leaderboard?board=${board}`);
  return (
    <div class="hunt-records">
      <a class="button" href={linkTo(scoreBoard)}>
        <small>Total score</small> {player.records[scoreBoard]?.score ?? 0}
      </a>
      <a class="button" href={linkTo(timeBoard)}>
        <small>
          {won && best === elapsed(match) ? "A new record" : "Your record"} on {view.level}
        </small>{" "}
        {best === undefined ? "None yet" : seconds(best)}
      </a>
      {won && story.some(({ by }) => by === "house") && (
        <small>The house dug for you, so this time sets no record.</small>
      )}
    </div>
  );
}

function Board(props: Props): JSX.Element {
  const { view, match, latest, play } = props;
  const { attempts, attemptsLeft, rival } = view;
  const reveal = latest.find((event) => event.type === "reveal");
  const beaten = latest.some((event) => event.type === "dig" && event.found && event.digger === "rival");
  return (
    <>
      <div class="felt hunt">
        <div class="row gauges">
          <p>
            <small>Attempts left</small>{" "}
            <b>
              {attemptsLeft} of {attempts}
            </b>
          </p>
          <span class="spades">
            {Array.from({ length: attemptsLeft }, (_, index) => (
              <Icon key={index} parts={spade} />
            ))}
          </span>
          <p>
            <small>Stopwatch</small> <Stopwatch match={match} turn={props.turn} />
          </p>
        </div>
        <TreasureMap view={view} dig={play} />
        {view.bands && <ClueKey {...view.bands} />}
        {rival && (
          <p class="row key">
            {!view.bands && (
              <>
                <b class="hole">X</b> The hunter{" "}
              </>
            )}
            <b class="hole rival">X</b> The rival
          </p>
        )}
        {reveal && (
          <p>
            {beaten && "The rival got there first. "}
            {reveal.text}
          </p>
        )}
        {play && <small>Tap a square, or use the arrows and Enter.</small>}
      </div>
      <Records {...props} />
    </>
  );
}

function Form({ value, onChange }: OptionsProps<TreasureHuntOptions>): JSX.Element {
  return (
    <>
      <Choice
        legend="Kind of hunt"
        options={[
          [
            "clues",
            <>
              With clues <small>Hot, warm or cold</small>
            </>,
          ],
          [
            "luck",
            <>
              Pure luck <small>No clues</small>
            </>,
          ],
        ]}
        value={value.clues ? "clues" : "luck"}
        onChange={(kind) => onChange({ ...value, clues: kind === "clues" })}
      />
      <Choice
        legend="Level"
        options={LEVELS.map(([level, name, map, attempts, withClues]) => [
          level,
          <>
            {name} <small>{map}</small> <small>{value.clues ? withClues : attempts} attempts</small>
          </>,
        ])}
        value={value.level}
        onChange={(level) => onChange({ ...value, level })}
      />
      <Check checked={value.rival} onChange={(rival) => onChange({ ...value, rival })}>
        Race a rival to the chest
      </Check>
    </>
  );
}

export default {
  intro: "Somewhere under this island lies a chest of gold, and the one who drew the map forgot to mark it.",
  rules: [
    "Dig one square at a time. Each miss is marked, and costs an attempt. At the end the treasure shows as T.",
    "With clues, each of your misses is hot, warm or cold, by its steps from the chest along rows and columns. Such hunts have leaderboards of their own. Without clues, the hunt is pure luck.",
    "A win scores the map's width (3, 5 or 9) × the attempts that you have left. Your fastest win on each level goes on the leaderboard of record times.",
    "A rival digs after each of your misses but the last. If the rival strikes the chest, you lose.",
    "With a countdown, the house digs for you when time runs out, and that hunt sets no record time.",
  ],
  farewell: "The tide smooths over your footprints. Fair winds, treasure hunter.",
  Title: Island,
  options: { initial: { level: "easy", rival: false, clues: true }, Form },
  Board,
} satisfies GameView<TreasureHuntView, Cell, TreasureHuntFact, TreasureHuntOptions>;
