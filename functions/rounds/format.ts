import { contestOver, isTimeUp } from "../../shared/contests/contest.ts";
import type { TableResult } from "../../shared/contests/rounds.ts";
import {
  EMPTY_SCHEDULE,
  isPlaying,
  removeGuest,
  renameGuest,
  scheduleSchema,
  withExit,
  withoutExit,
} from "../../shared/contests/rounds.ts";
import { SECONDS_BETWEEN_ROUNDS } from "../../shared/contests/terms.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Player } from "../../shared/players/player.ts";
import { changeContest } from "../contests/progress.ts";
import { requireContest } from "../contests/store.ts";
import { inBatches } from "../core/batches.ts";
import type { ContestFormat, Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import { findActivePlayer } from "../players/store.ts";
import { retryConflicts } from "../store/retry.ts";
import type { Store } from "../store/store.ts";
import { advanceRounds } from "./advance.ts";
import { inMatches } from "./in-matches.ts";
import { refuseIfInAnother } from "./one-at-a-time.ts";
import { atRealTables, realTables } from "./real-dice.ts";
import { guestsStillIn, type RoundRules, type RoundsContest } from "./rules.ts";
import { releaseFromContest } from "./tables.ts";
import type { Venue } from "./venue.ts";

const CHECKED_AT_ONCE = 16;

async function forget<Result>(services: Services, contest: RoundsContest<Result>, playerId: string): Promise<void> {
  const party = removeGuest(contest.party, playerId, isTimeUp(contest, services.now()));
  if (party !== contest.party) await changeContest(services, contest, { party });
}

async function rename<Result>(services: Services, contest: RoundsContest<Result>, player: Player): Promise<void> {
  const party = renameGuest(contest.party, player);
  if (party !== contest.party) await changeContest(services, contest, { party });
}

/** Makes a whole format from the rules of its rounds. */
export function formatWithRounds<Result extends TableResult>(
  rules: RoundRules<Result>,
): ContestFormat<RoundsContest<Result>> {
  const read = (store: Store, id: string): Promise<RoundsContest<Result>> =>
    requireContest(store, id) as Promise<RoundsContest<Result>>;

  const venueOf = ({ realDice }: RoundsContest<Result>): Venue<Result> =>
    realDice && rules.realDice ? atRealTables(rules.realDice) : inMatches(rules);

  async function addGuests(
    services: Services,
    contest: RoundsContest<Result>,
    players: Player[],
  ): Promise<RoundsContest<Result>> {
    const { store } = services;
    const party = players.reduce(
      (before, player) => rules.addGuest(withoutExit(before, player.id), player),
      contest.party,
    );
    if (party === contest.party) return contest;
    if (contest.status === "playing")
      await refuseIfInAnother(services, contest, party.guests.slice(contest.party.guests.length));
    const changed = await changeContest(services, contest, { party });
    // A removal or a renaming may have read the list of guests just before this write, and so have missed its player.
    await inBatches(players, CHECKED_AT_ONCE, async ({ id, name }) => {
      const player = await findActivePlayer(store, id);
      if (player?.name === name) return;
      await retryConflicts(store, async () => {
        const current = await read(store, contest.id);
        await (player ? rename(services, current, player) : forget(services, current, id));
      });
    });
    return changed;
  }

  return {
    ...rules.terms,
    storedFields: { party: scheduleSchema(rules.resultSchema) },
    initialFields: { party: EMPTY_SCHEDULE },
    scheduling: {
      tablesOf: (contest) => venueOf(contest).tablesWithMatches(contest),
      stillIn: (contest) => guestsStillIn(rules, contest.party),
      resultOf: rules.resultOf,
      leavingIsAutoplay: rules.leavingIsAutoplay,
    },
    realTables: rules.realDice && realTables(rules, rules.realDice),
    async start(services, contest) {
      await refuseIfInAnother(services, contest, contest.party.guests);
      return { party: rules.withFirstRound(contest.party, randomHex(services, 32), contest) };
    },
    advance: (services, contest) => advanceRounds(services, rules, venueOf(contest), contest),
    // `advance` then has the house play out the round. Real tables stay unplayed.
    end: (services, contest) => changeContest(services, contest, { endingAt: services.now() }),
    forget,
    rename,

    async enter(services, contest, playerIds) {
      const ids = playerIds.filter((id) => !contest.party.exits?.[id]);
      const found = await Promise.all(ids.map((id) => findActivePlayer(services.store, id)));
      return addGuests(
        services,
        contest,
        found.filter((player) => player !== undefined),
      );
    },

    async leave(services, contest, playerId, exit) {
      const party = withExit(contest.party, playerId, exit);
      const changed = party === contest.party ? contest : await changeContest(services, contest, { party });
      await releaseFromContest(services, contest.id, playerId);
      // This gives their seat to the house.
      return (await advanceRounds(services, rules, venueOf(changed), changed)).contest;
    },

    async readmit(services, contest, player) {
      if (contest.status === "waiting") return addGuests(services, contest, [player]);
      throw new Refusal("not_invited", `${player.name} is out for good, since ${rules.terms.name} has begun.`);
    },

    pause({ now }, { party, status }, paused) {
      if (paused === party.paused) return {};
      if (status === "finished") throw contestOver();
      // After a pause, people get the usual moment to come back to their phones.
      const nextRoundAt = party.nextRoundAt && now() + SECONDS_BETWEEN_ROUNDS * 1000;
      return { party: { ...party, paused, nextRoundAt } };
    },

    async standings(_services, contest, { playerId }) {
      const { party } = contest;
      const places = new Map(rules.placesOf(party).map((row) => [row.playerId, row.place]));
      const exit = party.exits?.[playerId ?? ""];
      const own = !exit && rules.scoresOf(party).find((row) => row.playerId === playerId);
      return {
        ...rules.show(contest, party),
        unranked: party.guests
          .filter((guest) => isPlaying(guest) && !places.has(guest.playerId))
          .map(({ name }) => name),
        nextCursor: null,
        ...(playerId && {
          own: own ? { place: places.get(playerId) ?? null, score: own.score, played: own.played } : null,
          exit,
        }),
      };
    },

    finalPlaces: async (_services, { party }) => rules.placesOf(party),
  };
}
