import type { JSX } from "preact";
import { counted, type Throw } from "../../../shared/engine/index.ts";
import type { PartyBuncoFact, PartyBuncoView } from "../../../shared/games/party-bunco.ts";
import type { BoardProps, GameView } from "../../kit/index.ts";
import { Cheer, Die, Name, STRENGTH_RULE, ThrowControls, Tray } from "../../kit/index.ts";
import { Bell, Confetti } from "./art.tsx";
import "./view.css";

type Props = BoardProps<PartyBuncoView, Throw, PartyBuncoFact>;

const BUNCO = 21;

export const isBunco = (event: { type: string; points?: number }): boolean =>
  event.type === "throw" && event.points === BUNCO;

const earnedBy = (points: number): string =>
  points === BUNCO ? "Bunco!" : points ? counted(points, "point") : "no score";

/** A side table counts its last turns once the bell has rung. At the head table, the win itself rings the bell. */
export const hasBellRung = ({ turnsLeft, winningTeam }: PartyBuncoView): boolean =>
  turnsLeft !== null || winningTeam !== null;

function Team({ view, match, turn, player, team }: Props & { team: number }): JSX.Element {
  const ownSeat = match.seats.findIndex(({ name }) => name === player?.name);
  const points = view.teamPoints[team] ?? 0;
  const side = ownSeat < 0 ? `Team ${team + 1}` : ownSeat % 2 === team ? "Us" : "Them";
  const won = view.winningTeam === team;
  return (
    <div
      class="score-card party-team"
      data-won={won}
      style={{ "--share": view.head ? Math.min(1, points / BUNCO) : 0 }}
    >
      <p>
        {won ? "Winners" : side} <b>{points}</b>
      </p>
      <ul>
        {[team, team + 2].map((seat) => (
          <li key={seat} aria-current={seat === turn}>
            <Name>{match.seats[seat]?.name}</Name>
            {!!view.buncos[seat] && (
              <span role="img" aria-label={`Buncos: ${view.buncos[seat]}`}>
                ★
              </span>
            )}
            <b>{view.points[seat]}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

function describeStage({ view: { head, turnsLeft, winningTeam, teamPoints }, story }: Props): string {
  if (winningTeam !== null) {
    const score = `${teamPoints[winningTeam]} to ${teamPoints[1 - winningTeam]}`;
    return turnsLeft === null ? `That rings the bell! ${score}.` : `The round ends ${score}.`;
  }
  if (turnsLeft === null) return head ? "First to 21 rings the bell." : "Play until the bell.";
  const cause = story.some(({ type }) => type === "level") ? "Tie-break!" : "The bell!";
  return `${cause} ${turnsLeft > 1 ? `${turnsLeft} turns left.` : "Last turn."}`;
}

function Board(props: Props): JSX.Element {
  const { view, match, story } = props;
  const thrown = story.findLast((event) => event.type === "throw");
  // The cheer outlasts the next throws, so that quick play does not cut it short.
  const bunco = story.slice(-5).findLast(isBunco);
  const rung = hasBellRung(view);
  return (
    <>
      <div key={match.id} class="felt stack tight party-felt" data-head={view.head} data-bunco={!!bunco}>
        <p class="target-line">
          {view.head ? "Head table" : "Side table"} <span class="grow" /> Target <Die face={view.target} />
        </p>
        <Tray count={3} thrown={thrown} scores={(face) => !!thrown && (face === view.target || thrown.points > 3)}>
          {thrown ? (
            <>
              <Name>{match.seats[thrown.seat as number]?.name}</Name>: {earnedBy(thrown.points)}
            </>
          ) : (
            `Throw ${view.target}s to score.`
          )}
        </Tray>
        <div class="party-teams">
          <Team {...props} team={0} />
          <Team {...props} team={1} />
        </div>
        <p class="party-stage" data-rung={rung}>
          {rung && <Bell />} {describeStage(props)}
        </p>
        {rung && (
          <div class="party-peal">
            <Bell />
          </div>
        )}
        {bunco && <Cheer key={bunco.seq}>Bunco!</Cheer>}
        {bunco && <Confetti key={`confetti ${bunco.seq}`} />}
      </div>
      <ThrowControls {...props} long />
    </>
  );
}

export default {
  rules: [
    "Each die that shows the target scores 1 point. Three of them is a Bunco, worth 21. Any other three of a kind scores 5.",
    "Score and you throw again; miss and the dice pass on. Partners add up their points.",
    "A team with 21 at the head table wins there, and the bell rings. Other tables play past 21 until then.",
    "At the bell, whoever has the dice finishes the turn, and the team ahead wins. If level, two more take a turn.",
    "Winners move up a table, or stay at the head table, whose losers go to the last. Everyone gets a new partner.",
    "Most rounds won takes the night. Buncos, then points break a tie. Only those who make a throw of their own are ranked.",
    STRENGTH_RULE,
  ],
  Board,
} satisfies GameView<PartyBuncoView, Throw, PartyBuncoFact>;
