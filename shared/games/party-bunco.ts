import * as z from "zod/mini";
import {
  defineGame,
  fields,
  flag,
  shown,
  type Table,
  THROWS,
  type Throw,
  throwDice,
  throwSchema,
  upTo,
  wholeNumber,
} from "../engine/index.ts";
import { BUNCO, describeScore, pointsFor } from "./bunco-score.ts";
import { pickStarter, type StarterFact } from "./starter.ts";

const SEATS = 4;
/** The seconds between throws when the house holds every seat. */
const HOUSE_SECONDS = 2;

interface PartyBuncoOptions {
  target: number;
  head: boolean;
}

const numbers = z.array(z.int());
const view = z.object({
  target: z.int(),
  head: z.boolean(),
  /** By seat. */
  points: numbers,
  buncos: numbers,
  /** Team 0 is seats 0 and 2. */
  teamPoints: numbers,
  /** The latest throw. */
  faces: numbers,
  /** The turns left before the teams' points are compared, counting the present one. Null before the bell. */
  turnsLeft: z.nullable(z.int()),
  winningTeam: z.nullable(z.int()),
});

export type PartyBuncoView = z.infer<typeof view>;
export type PartyBuncoFact =
  | StarterFact
  | { type: "throw"; strength: number; faces: number[]; points: number; teamPoints: number }
  | { type: "level"; points: number }
  | { type: "round"; team: number; teamPoints: number[] };

type State = Omit<PartyBuncoView, "teamPoints"> & { turn: number };

const teamOf = (seat: number): number => seat % 2;
const seatsOf = (team: number): number[] => [team, team + 2];

function teamPointsOf({ points }: State): [number, number] {
  const [first = 0, second = 0, third = 0, fourth = 0] = points;
  return [first + third, second + fourth];
}

function wonBy(team: number, state: State, table: Table<PartyBuncoFact>): State {
  const teamPoints = teamPointsOf(state);
  const names = seatsOf(team).map((seat) => table.nameOf(seat));
  const score = `${teamPoints[team]} to ${teamPoints[1 - team]}`;
  table.tell(`${names.join(" and ")} win the round, ${score}.`, { type: "round", team, teamPoints });
  return { ...state, winningTeam: team };
}

function endTurn(state: State, table: Table<PartyBuncoFact>): State {
  const passed = { ...state, turn: (state.turn + 1) % SEATS };
  if (state.turnsLeft === null) return passed;
  if (state.turnsLeft > 1) return { ...passed, turnsLeft: state.turnsLeft - 1 };

  const [points, otherPoints] = teamPointsOf(state);
  if (points !== otherPoints) return wonBy(points > otherPoints ? 0 : 1, { ...passed, turnsLeft: 0 }, table);
  table.tell(`The teams are level on ${points}. The next two each take a turn.`, { type: "level", points });
  return { ...passed, turnsLeft: 2 };
}

/**
 * Version 1 of the rules, kept to replay its matches. In it, a side table held wholly by the house did not throw until
 * the bell.
 */
const first = defineGame<PartyBuncoOptions, State, Throw, PartyBuncoView, PartyBuncoFact>({
  id: "party-bunco",
  name: "Party Bunco",
  minSeats: SEATS,
  maxSeats: SEATS,
  forChips: false,
  schemas: { options: fields({ target: wholeNumber(1, 6), head: flag }), move: throwSchema, view },

  start({ target, head }, table) {
    const starter = pickStarter(table, "to throw first");
    const zeros = upTo(SEATS).map(() => 0);
    return { target, head, turn: starter, points: zeros, buncos: zeros, faces: [], turnsLeft: null, winningTeam: null };
  },

  standing: ({ turn, winningTeam }) => (winningTeam === null ? { turn } : { winners: seatsOf(winningTeam) }),

  legalMoves: () => THROWS,

  play(state, move, table) {
    const seat = state.turn;
    const faces = throwDice(table, 3, move);
    const points = pointsFor(faces, state.target);
    const thrown: State = {
      ...state,
      faces,
      points: state.points.with(seat, (state.points[seat] ?? 0) + points),
      buncos: state.buncos.with(seat, (state.buncos[seat] ?? 0) + Number(points === BUNCO)),
    };
    const teamPoints = teamPointsOf(thrown)[teamOf(seat)] as number;
    const fact = { type: "throw", strength: move.strength, faces, points, teamPoints } as const;
    table.tell(`${table.nameOf(seat)} throws ${shown(faces)}: ${describeScore(points)}.`, fact);

    if (state.head && teamPoints >= BUNCO) return wonBy(teamOf(seat), thrown, table);
    return points ? thrown : endTurn(thrown, table);
  },

  housePause({ head, turnsLeft }) {
    if (turnsLeft === null) return head ? HOUSE_SECONDS : "bell";
  },

  // A table that stood still has had no throws, so everyone there gets a turn.
  bell: (state, { wasWaiting }) => ({ ...state, turnsLeft: wasWaiting ? SEATS : 1 }),

  view(state) {
    const { target, head, points, buncos, faces, turnsLeft, winningTeam } = state;
    return { target, head, points, buncos, teamPoints: teamPointsOf(state), faces, turnsLeft, winningTeam };
  },
});

/** One round at one table of a Bunco night. Only a contest opens it. */
export default defineGame<PartyBuncoOptions, State, Throw, PartyBuncoView, PartyBuncoFact>({
  ...first,
  rulesVersion: 2,
  earlierRules: [first],
  // Every table keeps throwing, so that nobody can freeze a lead by stepping away.
  housePause: ({ turnsLeft }) => (turnsLeft === null ? HOUSE_SECONDS : undefined),
  bell: (state) => ({ ...state, turnsLeft: 1 }),
});
