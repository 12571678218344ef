import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { type Choice, worthOf } from "../../../shared/coach/consult.ts";
import { figureOf } from "../../../shared/coach/hints.ts";
import { MEASURES, measureOf } from "../../../shared/coach/measures.ts";
import type { ReviewStep } from "../../../shared/coach/review.ts";
import { clothOf } from "../../common/game-card.tsx";
import { Name } from "../../ui/name.tsx";
import { replayed } from "../coach/study.ts";
import { GameBoard } from "../matches/board.tsx";
import { type LoadedMatch, withGame } from "../matches/load.ts";
import { type Moment, momentAt, replaySteps } from "../matches/moment.ts";
import { readPaced } from "./match-reader.ts";
import type { Part } from "./studies.tsx";

export type Mistake = Part & Required<ReviewStep>;

/** A mistake, with the board as it stood just before. */
export type Position = LoadedMatch & { mistake: Mistake; moment: Moment };

function withoutNames(match: MatchReply, ownSeat: number): MatchReply {
  const otherAt = (seat: number): string => (match.seatCount === 2 ? "Opponent" : `Opponent ${seat + 1}`);
  const seats = match.seats.map((each, seat) => ({ ...each, name: seat === ownSeat ? "Player" : otherAt(seat) }));
  return { ...match, seats };
}

/** The match is replayed under other names, so that no board can show a real one. */
export async function loadPosition(mistake: Mistake, token: string): Promise<Position | undefined> {
  const read = await readPaced(mistake.matchId, token);
  const match = read && withoutNames(read, mistake.seat);
  const replay = match && (await replayed(match, match.events));
  if (!replay) return;
  const { events, beats } = replay;
  const moment = momentAt(events, beats, replaySteps(events, beats).ends[mistake.move - 1] ?? 0);
  return moment && { ...(await withGame({ ...match, events })), mistake, moment };
}

export function PositionBoard({ match, game, view, moment }: Position): JSX.Element {
  return (
    <div class="no-betting" style={clothOf(game)}>
      <GameBoard of={view} {...moment} match={match} />
    </div>
  );
}

/** The move that was made, against the better one. */
export function Moves({ mistake, isNamed }: { mistake: Mistake; isNamed: boolean }): JSX.Element {
  const { name, made, best } = mistake;
  const measure = measureOf(made) === "chance" ? MEASURES.chance : MEASURES.total;
  // A class will subtract the two figures, so the difference is that of the rounded ones.
  const rounded = (choice: Choice): number => Number((worthOf(choice) * measure.scale).toFixed(1)) / measure.scale;
  return (
    <dl class="report-moves">
      <div>
        <dt>{isNamed ? <Name>{name}</Name> : "The player"} chose</dt>
        <dd>
          <b class="bad">{made.label}</b> {figureOf(made)} {measure.meaning}
        </dd>
      </div>
      <div>
        <dt>Better by {measure.amount(rounded(best) - rounded(made))}</dt>
        <dd>
          <b class="good">{best.label}</b> {figureOf(best)} {measure.meaning}
        </dd>
      </div>
    </dl>
  );
}
