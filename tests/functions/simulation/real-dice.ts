import { expect } from "vitest";
import { upTo } from "../../../shared/engine/numbers.ts";
import { nameNumbered, ok } from "../../support/hall.ts";
import { newContest, newRoom, ownerKeyOf } from "../../support/rooms.ts";
import { backupFaults } from "./contest.ts";

const GUESTS = 7;
/** The two results that a table can have. */
const RESULTS = {
  knockout: [[0], [1]],
  "party-bunco": [
    [0, 2],
    [1, 3],
  ],
};

/** At each table two guests enter different results at once, and the host corrects some. Gives what each was left with. */
export async function holdRealNight(hall, cloud, format, random) {
  const call = cloud.persist;
  const requestId = "only-one-".repeat(4);
  const room = await newRoom(call, await ownerKeyOf(hall), { requestId });
  const guests = await room.enrol(...upTo(GUESTS).map(nameNumbered));
  const games = format === "knockout" ? ["pig"] : undefined;
  const contest = await newContest(call, room, { format, games, realDice: true, requestId });
  await ok(contest.host("", { paused: true }));
  const { party, bracket } = await contest.startWithEveryone();
  const { rounds } = party ?? bracket;

  async function settle({ round, table, names }) {
    const enter = ({ token }, winners) =>
      call(`POST /api/contests/${contest.id}/results`, { token, body: { round, table, winners } });
    const rivals = guests.filter(({ name }) => names.includes(name));
    const replies = await Promise.all(RESULTS[format].map((winners, rival) => enter(rivals[rival], winners)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const accepted = replies.findIndex(({ status }) => status === 200);
    if (random() < 0.7) return RESULTS[format][accepted];
    await ok(enter(room, RESULTS[format][1 - accepted]));
    return RESULTS[format][1 - accepted];
  }

  const agreed = [];
  for (let round = 1; round <= rounds; round++) {
    const tables = (await contest.read()).tables.filter((table) => table.round === round);
    const [results, faults] = await Promise.all([Promise.all(tables.map(settle)), backupFaults(hall), cloud.sweep()]);
    expect(faults).toEqual([]);
    agreed.push(...results);
    const goOn = () => ok(round < rounds ? contest.host("", { startRound: round + 1 }) : contest.host("/end"));
    await Promise.all([goOn(), goOn()]);
  }
  return { id: contest.id, roomId: room.id, agreed };
}

/** Asked of the hall itself, without faults. */
export async function expectResultsKept(hall, { id, roomId, agreed }) {
  const { status, tables, standings } = await ok(hall.get(`/api/contests/${id}`));
  expect([status, standings.length]).toEqual(["finished", GUESTS]);
  expect(tables.map(({ winners }) => winners)).toEqual(agreed);
  const season = await ok(hall.get(`/api/rooms/${roomId}/season`));
  expect(season.standings.map(({ score }) => score)).toEqual(standings.map(({ place }) => GUESTS - place + 1));
  expect(await hall.faults()).toEqual([]);
}
