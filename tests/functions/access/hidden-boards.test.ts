import { beforeAll, describe, expect, it } from "vitest";
import { ok, outcome, useHalls } from "../../support/hall.ts";
import { newContest, newRoom, withRoom } from "../../support/rooms.ts";
import { socketGateway } from "../../support/sockets.ts";

const openHall = useHalls();

async function hiddenRoom(membersOnly) {
  const { sockets, connect } = socketGateway();
  const rules = { showBoards: false, membersOnly };
  const { hall, room, ownerKey } = await withRoom(await openHall({ sockets }), { rules });
  const [ann, ben, cleo] = await room.enrol("Ann", "Ben", "Cleo");
  const [namesake] = await (await newRoom(hall.call, ownerKey)).enrol("Ann");
  const contest = await newContest(hall.call, room, { format: "wins" });
  await contest.startWithEveryone();
  for (const player of [ann, ben])
    await hall.playOut(await ok(player.create({ game: "odd-or-even", contest: contest.id })), [player]);
  const read = (path, token) => hall.call(`GET /api/${path}`, { token });
  return { hall, room, ownerKey, ann, ben, cleo, namesake, contest, read, connect };
}

describe.each([true, false])("hidden boards, with membersOnly %s", (membersOnly) => {
  let world: Awaited<ReturnType<typeof hiddenRoom>>;
  beforeAll(async () => {
    world = await hiddenRoom(membersOnly);
  });
  const toOutsider = membersOnly ? "403 members_only" : "403 boards_hidden";

  it("are the host's alone, and no cache keeps them", async () => {
    const { room, ownerKey, ann, contest, read } = world;
    const board = `leaderboard?room=${room.id}`;
    for (const path of [board, `${board}&around=Ann`, `rooms/${room.id}/season`, `rooms/${room.id}/daily`]) {
      expect(await outcome(read(path, ann.token)), path).toBe("403 boards_hidden");
      for (const key of [undefined, room.screenKey, contest.screenKey])
        expect(await outcome(read(path, key)), path).toBe(toOutsider);
      for (const key of [room.token, ownerKey])
        expect(await read(path, key)).toMatchObject({ status: 200, headers: { "cache-control": "private, no-store" } });
    }
  });

  it("leave a player's figures to that player and the host, and do not say who exists", async () => {
    const { room, ann, ben, namesake, contest, read } = world;
    const about = (name) => [
      `players/${name}?room=${room.id}`,
      `rooms/${room.id}/dice?player=${name}`,
      `contests/${contest.id}?player=${name}`,
    ];
    for (const path of about("aNN")) {
      for (const { token } of [ann, room]) await ok(read(path, token));
      expect(await outcome(read(path, ben.token)), path).toBe("403 boards_hidden");
      for (const key of [undefined, namesake.token]) expect(await outcome(read(path, key)), path).toBe(toOutsider);
    }
    for (const path of about("Nobody")) expect(await outcome(read(path, ben.token)), path).toBe("403 boards_hidden");
    await ok(read(`rooms/${room.id}/dice`, ben.token));
  });

  it("leave a contest's standings to the host and the big screen", async () => {
    const { room, ann, cleo, contest, read } = world;
    const hidden = { standings: [], unranked: [], standingsHidden: true };
    const own = await ok(read(`contests/${contest.id}?player=Ann`, ann.token));
    expect(own).toMatchObject({ ...hidden, own: { place: null, played: 1 } });
    for (const act of [contest.leave, contest.join]) expect(await ok(act(cleo))).toMatchObject(hidden);
    for (const key of [room.token, contest.screenKey])
      expect((await ok(read(`contests/${contest.id}`, key))).standings).toHaveLength(2);
  });

  it("can be followed only by the host, until they are shown again", async () => {
    const { hall, room, ann, read, connect } = world;
    const follow = ({ token }) => connect(hall).send({ follow: "board", room: room.id, key: token });
    expect(await follow(ann)).toHaveProperty("problem.code", "boards_hidden");
    expect(await follow(room)).toHaveProperty("changed");
    await ok(room.change({ rules: { showBoards: true } }));
    expect(await follow(ann)).toHaveProperty("changed");
    await ok(read(`leaderboard?room=${room.id}`, ann.token));
  });
});
