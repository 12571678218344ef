import { type Contest, type ContestProposal, contestOver, readSettings } from "../../shared/contests/contest.ts";
import { SECONDS_BETWEEN_ROUNDS } from "../../shared/contests/terms.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { DAY, MINUTE } from "../../shared/core/times.ts";
import { withFirstRound } from "../../shared/formats/bunco-night/seating.ts";
import { gamesIn, type Room, seasonIn } from "../../shared/rooms/room.ts";
import { finishContest } from "../contests/ending.ts";
import { enter } from "../contests/entering.ts";
import { changeContest } from "../contests/record.ts";
import { type Hall, randomHex } from "../hall.ts";
import { announceChange } from "../push/announce.ts";

const MOST_ENTERED_AT_ONCE = 1000;

export async function createContest(
  hall: Hall,
  room: Room,
  proposal: ContestProposal & { practice?: boolean },
  id: string,
): Promise<Contest> {
  const contest: Contest = {
    ...readSettings(proposal, gamesIn(room, hall.games)),
    id,
    version: 1,
    room: room.id,
    status: "waiting",
    season: seasonIn(room),
    practice: proposal.practice ?? false,
    createdAt: hall.now(),
    startedAt: null,
    endsAt: null,
    secret: randomHex(hall, 16),
    screenKey: randomHex(hall, 16),
    ...(proposal.format === "party-bunco" && { party: NEW_PARTY }),
  };
  await hall.store.contests.create(contest, room);
  await announceChange(hall, { follow: "contests", room: room.id });
  return contest;
}

export async function enterEveryone(hall: Hall, contest: Contest): Promise<Contest> {
  const members = await hall.store.rooms.members(contest.room, MOST_ENTERED_AT_ONCE + 1);
  const ids = members.map(({ id }) => id);
  if (ids.length <= MOST_ENTERED_AT_ONCE) return enter(hall, contest, ids);
  throw new Refusal(
    "invalid_request",
    `This room has over ${MOST_ENTERED_AT_ONCE} players. Let them join by themselves.`,
  );
}

export async function startContest(hall: Hall, contest: Contest, room: Room): Promise<Contest> {
  if (contest.status === "finished") throw contestOver();
  if (contest.status === "playing") return contest;
  const { minutes, party } = contest;
  const startedAt = hall.now();
  // A Bunco night that is left paused would hold its players for ever.
  const endsAt = startedAt + (minutes === null ? DAY : minutes * MINUTE);
  const seated = party && { party: withFirstRound(party, randomHex(hall, 32)) };
  return changeContest(hall, contest, { status: "playing", season: seasonIn(room), startedAt, endsAt, ...seated });
}

/** A Bunco night is only told that its time is up. The look that follows plays out the round. */
export async function endContest(hall: Hall, contest: Contest): Promise<Contest> {
  if (contest.status === "finished") return contest;
  if (contest.status === "waiting") return changeContest(hall, contest, { status: "finished", endsAt: hall.now() });
  return contest.party ? changeContest(hall, contest, { endingAt: hall.now() }) : finishContest(hall, contest);
}

export function adjustContest(
  hall: Hall,
  contest: Contest,
  change: { practice?: boolean; paused?: boolean },
): Promise<Contest> {
  const { practice = contest.practice, paused } = change;
  const { party, status } = contest;
  if (paused === undefined || paused === party?.paused) return changeContest(hall, contest, { practice });
  if (!party) throw new Refusal("invalid_request", "Only Party Bunco can be paused.");
  if (status === "finished") throw contestOver();
  // After a pause, people get the usual moment to come back to their phones.
  const nextRoundAt = party.nextRoundAt && hall.now() + SECONDS_BETWEEN_ROUNDS * 1000;
  return changeContest(hall, contest, { practice, party: { ...party, paused, nextRoundAt } });
}
