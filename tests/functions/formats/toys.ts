import * as z from "zod/mini";
import { changeContest } from "../../../functions/contests/progress.ts";
import { findPlayer } from "../../../functions/players/store.ts";
import { formatWithRounds } from "../../../functions/rounds/format.ts";
import { showStanding } from "../../../shared/api/replies/contests.ts";
import { isTimeUp } from "../../../shared/contests/contest.ts";
import { placed } from "../../../shared/contests/places.ts";
import { tableResultSchema } from "../../../shared/contests/rounds.ts";
import { tableResultOf } from "../../../shared/contests/scheduled-match.ts";

const placesInQueue = ({ queue }) => placed(queue.map((each, index) => ({ ...each, score: -index, played: 1 })));
const finish = (services, contest) => changeContest(services, contest, { status: "finished" });

/** Whoever joined first wins. */
export const queue = {
  id: "queue",
  name: "a queue",
  defaults: { minutes: 2 },
  gameChoices: () => ["pig"],
  storedFields: { queue: z.array(z.object({ playerId: z.string(), name: z.string() })) },
  initialFields: { queue: [] },
  async enter(services, contest, [playerId]) {
    const { name } = await findPlayer(services.store, playerId);
    return changeContest(services, contest, { queue: [...contest.queue, { playerId, name }] });
  },
  async advance(services, contest) {
    if (!isTimeUp(contest, services.now())) return { contest, dueAt: contest.endsAt };
    return { contest: await finish(services, contest), dueAt: null };
  },
  end: finish,
  standings: async (_services, contest) => ({
    standings: placesInQueue(contest).map(showStanding),
    unranked: [],
    nextCursor: null,
  }),
  finalPlaces: async (_services, contest) => placesInQueue(contest),
  forget: (services, contest, id) =>
    changeContest(services, contest, { queue: contest.queue.filter(({ playerId }) => playerId !== id) }),
  rename: (services, contest, { id, name }) =>
    changeContest(services, contest, {
      queue: contest.queue.map((each) => (each.playerId === id ? { ...each, name } : each)),
    }),
};

const withRound = (schedule) => ({ ...schedule, rounds: [...schedule.rounds, [{ seats: [0, 1] }]], nextRoundAt: null });

function scoresOf({ guests, rounds }) {
  const results = rounds.flat().flatMap(({ result }) => result ?? []);
  const winsOf = (seat) => results.filter(({ winners }) => winners.includes(seat)).length;
  return guests.map(({ playerId, name }, seat) => ({ playerId, name, score: winsOf(seat), played: results.length }));
}

/** Two people play Pig twice. */
export const pairs = formatWithRounds({
  terms: { id: "pairs", name: "Pairs", defaults: {}, gameChoices: () => ["pig"] },
  resultSchema: tableResultSchema,
  addGuest: (schedule, { id, name }) => ({ ...schedule, guests: [...schedule.guests, { playerId: id, name }] }),
  withFirstRound: withRound,
  withNextRound: withRound,
  isLastRound: (_contest, { rounds }) => rounds.length === 2,
  playAt: () => ({ game: "pig", options: {} }),
  resultOf: tableResultOf,
  scoresOf,
  placesOf: (schedule) => placed(scoresOf(schedule)),
  show: (_contest, schedule) => ({ standings: placed(scoresOf(schedule)).map(showStanding) }),
  leavingIsAutoplay: false,
  autoplayLasts: false,
});
