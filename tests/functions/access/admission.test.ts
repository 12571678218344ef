import { beforeAll, describe, expect, it } from "vitest";
import { findMatch } from "../../../functions/matches/store.ts";
import { ROOM_TOPICS } from "../../../shared/api/push.ts";
import { ROUTE_LIST } from "../../../shared/api/routes/index.ts";
import { at, diceHall } from "../../infra/cli/command.ts";
import { ok, outcome, useHalls } from "../../support/hall.ts";
import { newContest, newRoom, withRoom } from "../../support/rooms.ts";
import { socketGateway } from "../../support/sockets.ts";

const openHall = useHalls();

// Only the first room has these words in it.
const [TITLE, PUPIL, CLASSMATE] = ["Hiddenclass", "Hiddenpupil", "Hiddenmate"];

async function twoRooms(rules = {}) {
  const { sockets, connect } = socketGateway();
  const { hall, room, ownerKey } = await withRoom(await openHall({ sockets }), { title: TITLE, rules });
  const other = await newRoom(hall.call, ownerKey);
  const [pupil, classmate, removed, recarded] = await room.enrol(PUPIL, CLASSMATE, "Rem", "Rec");
  await ok(room.person("Rem", { remove: true }));
  await ok(room.person("Rec", { newCode: true }));
  const [outsider] = await other.enrol("Otto");
  const [stranger] = await hall.register("Sam");
  await ok(pupil.leave(await ok(pupil.create({ game: "odd-or-even", bid: 1 }))));
  const table = await ok(classmate.create({ game: "maxi", bid: 1, public: true }));
  const contest = await newContest(hall.call, room, { title: TITLE, format: "wins" });
  await ok(contest.host("/everyone"));
  const keys = {
    nobody: undefined,
    "a removed pupil": removed.token,
    "a replaced card": recarded.token,
    "another room's player": outsider.token,
    "the main hall's player": stranger.token,
    "another room's big screen": (await newContest(hall.call, other, { format: "wins" })).screenKey,
    "another room's own big screen": other.screenKey,
    "another host": other.token,
    "its player": pupil.token,
    "its host": room.token,
    "the owner": ownerKey,
  };
  return { hall, room, other, table, contest, keys, pupil, classmate, outsider, stranger, ownerKey, connect };
}

const INSIDERS = ["its player", "its host", "the owner"];
const PLAYERS = ["its player", "another room's player", "the main hall's player"];

/** To add a route here is to say that it shows an outsider no member's name. */
const DECLARED = {
  anyone: [
    "POST /api/players",
    "OPTIONS /api/leaderboard",
    "GET /api/hall",
    "GET /api/games",
    "GET /api/damage",
    "GET /api/openapi.json",
    "GET /api/rooms",
    "GET /api/rooms/{id}",
  ],
  "key's holder": [
    "GET /api/me",
    "GET /api/me/history",
    "GET /api/me/games",
    "POST /api/me/top-up",
    "POST /api/me/code",
    "POST /api/sign-in",
    "POST /api/matches",
    "POST /api/matches/{id}/moves",
    "GET /api/host",
    "POST /api/host/link",
    "POST /api/host/sign-in",
    "POST /api/rooms/{id}/delete",
    "POST /api/daily",
  ],
};

/** A sound request for each route that takes any input. A route that is missing here is sent none. */
const INPUTS = {
  "POST /api/players": { body: { name: "Newcomer" } },
  "POST /api/sign-in": { body: { code: "CCCC-CCCC-CCCC" } },
  "POST /api/host/sign-in": { body: { code: "0".repeat(32) } },
  "POST /api/matches": { body: { game: "pig" } },
  "POST /api/matches/{id}/seats": { body: { bid: 1 } },
  "POST /api/matches/{id}/moves": { body: { version: 1, move: {} } },
  "POST /api/matches/{id}/eject": { body: { name: "Nobody" } },
  "GET /api/damage": { query: "strength=1&weapon=1&protection=1" },
  "GET /api/rooms/{id}/history": { query: `player=${PUPIL}` },
  "GET /api/rooms/{id}/record": { query: `player=${PUPIL}` },
  "GET /api/rooms": { query: "code=CCCC-CCCC" },
  "POST /api/rooms/{id}/contests": { body: { title: "New", format: "chips" } },
  "POST /api/contests/{id}/leave": { body: { name: PUPIL } },
  "POST /api/contests/{id}/results": {
    body: { round: 1, table: 1, winners: [0] },
    refusal: "not played with real dice",
  },
  "POST /api/contests/{id}/enter": { body: { name: PUPIL } },
  "POST /api/contests/{id}/tables": { body: { game: "pig" } },
  "POST /api/rooms": { body: { title: "New" } },
  "POST /api/rooms/{id}/roster": { body: { names: ["Newcomer"] } },
  "POST /api/rooms/{id}/players": { body: { name: PUPIL, give: 1 } },
};
/** These end the room or its key, so each gets rooms of its own. */
const DESTRUCTIVE = /\/(delete|host-key)$/;

function send({ hall, room, table, contest }, route, token) {
  const { body, query = "" } = INPUTS[route.key] ?? {};
  const id = { matches: table.id, contests: contest.id }[route.path.split("/")[2]] ?? room.id;
  const path = route.path.replace("{id}", id).replace("{name}", PUPIL);
  return hall.call(`${route.method} ${path}?room=${room.id}&${query}`, { token, body });
}

function refusalDue({ needsHostKey, needsKey, orHostKey, openTo, path }, holder) {
  const isHost = /host|owner/.test(holder);
  if (needsHostKey) {
    if (/nobody|screen/.test(holder)) return "401 unauthorized";
    const mayHost = needsHostKey === "host" && (holder === "its host" || (isHost && !path.includes("{id}")));
    return mayHost || holder === "the owner" ? undefined : "403 not_host";
  }
  if (orHostKey && isHost) return holder === "another host" ? "403 not_host" : undefined;
  if (needsKey && !PLAYERS.includes(holder)) return "401 unauthorized";
  if (openTo || INSIDERS.includes(holder)) return;
  return needsKey ? "403 wrong_room" : "403 members_only";
}

it("has only the known routes outside the check", () => {
  for (const [openTo, keys] of Object.entries(DECLARED))
    expect(ROUTE_LIST.filter((route) => route.openTo === openTo).map(({ key }) => key)).toEqual(keys);
});

describe("every route of a room with the usual rules, with each kind of key", () => {
  let shared: Awaited<ReturnType<typeof twoRooms>>;
  beforeAll(async () => {
    shared = await twoRooms();
  });

  it.each(ROUTE_LIST)("$key", async (route) => {
    const rooms = DESTRUCTIVE.test(route.path) ? await twoRooms() : shared;
    const { room, table, pupil, keys } = rooms;
    for (const [holder, token] of Object.entries(keys)) {
      const reply = await send(rooms, route, token);
      const [got, text] = [await outcome(reply), JSON.stringify(reply.body)];
      const due = refusalDue(route, holder);
      const isPrivateRead = !route.openTo && route.method === "GET";
      if (due) expect(got, holder).toBe(due);
      else if (route.needsHostKey || isPrivateRead) expect(reply.status, `${holder}: ${text}`).toBeLessThan(300);
      else if (INPUTS[route.key]?.refusal) expect(text, holder).toContain(INPUTS[route.key].refusal);
      else expect(reply.body?.code, `${holder}: ${text}`).not.toBe("invalid_request");
      if (isPrivateRead) expect(reply.headers["cache-control"], holder).toBe(due ? "no-store" : "private, no-store");

      const isHost = holder === "its host" || holder === "the owner";
      const hidden = [
        ...(isHost ? [] : [room.code, room.screenKey, pupil.code, rooms.contest.screenKey]),
        ...(INSIDERS.includes(holder) ? [] : [PUPIL, CLASSMATE, table.id, rooms.contest.id]),
      ];
      for (const secret of hidden) expect(text, holder).not.toContain(secret);
      if (route.key === "POST /api/rooms/{id}/delete" && !due) break;
    }
  });

  it.each(["match", "contest", ...ROOM_TOPICS])("following %s", async (follow) => {
    const { hall, room, table, contest, keys, connect } = await twoRooms();
    const what = { match: { id: table.id }, contest: { id: contest.id } }[follow] ?? { room: room.id };
    for (const [holder, key] of Object.entries(keys)) {
      const answer = await connect(hall).send({ follow, ...what, key });
      if (INSIDERS.includes(holder)) expect(answer, holder).toHaveProperty(follow === "match" ? "match" : "changed");
      else
        expect(answer, holder).toEqual({
          problem: expect.objectContaining({ code: "members_only" }),
          about: { follow, ...what },
        });
    }
    const { audience } = await findMatch(hall.store, table.id);
    expect(Object.keys(audience?.sockets ?? {})).toHaveLength(follow === "match" ? INSIDERS.length : 0);
  });

  it("following a player", async () => {
    const { hall, keys, connect } = shared;
    for (const [holder, key = ""] of Object.entries(keys)) {
      const answer = await connect(hall).send({ follow: "me", key });
      expect(answer.problem?.code, holder).toBe(PLAYERS.includes(holder) ? undefined : "unauthorized");
    }
  });
});

it("shows all that an embed needs once the host turns membersOnly off, and never a code", async () => {
  const rooms = await twoRooms({ membersOnly: false });
  const reads = ROUTE_LIST.filter(
    ({ method, openTo, needsKey, needsHostKey }) => method === "GET" && !openTo && !needsKey && !needsHostKey,
  );
  for (const route of reads) {
    const text = JSON.stringify(await ok(send(rooms, route, undefined)));
    for (const secret of [rooms.room.code, rooms.room.screenKey, rooms.pupil.code, rooms.contest.screenKey])
      expect(text).not.toContain(secret);
  }
  const { headers } = await rooms.hall.call("GET /api/leaderboard");
  expect(headers["cache-control"]).toBe("public, max-age=0, s-maxage=3, stale-if-error=0");
});

describe("a big screen's link", () => {
  it("reads its own contest, matches and dice, and nothing else of the room", async () => {
    const { hall, room, table, contest, pupil } = await twoRooms();
    await ok(contest.host("/start"));
    const own = await ok(pupil.create({ game: "pig", contest: contest.id }));
    const second = await newContest(hall.call, room, { format: "wins" });
    const dice = `rooms/${room.id}/dice`;
    const allowed = [`contests/${contest.id}`, `matches/${own.id}`, `${dice}?contest=${contest.id}`];
    const refused = [
      `contests/${second.id}`,
      `matches/${table.id}`,
      dice,
      `rooms/${room.id}/screen`,
      `leaderboard?room=${room.id}&contest=${contest.id}`,
    ];
    for (const path of [...allowed, ...refused]) {
      const got = await outcome(hall.call(`GET /api/${path}`, { token: contest.screenKey }));
      expect(got, path).toBe(allowed.includes(path) ? "200" : "403 members_only");
    }
  });

  it("gives no join code once its contest has ended", async () => {
    const { hall, room, contest } = await twoRooms();
    const read = () => ok(hall.call(`GET /api/contests/${contest.id}?screen=${contest.screenKey}`));
    expect((await read()).joinCode).toBe(room.code);
    await ok(contest.host("/end"));
    expect((await read()).joinCode).toBeNull();
  });

  it.each(["newScreenKey", "a new host's key", "a new owner's key"])("stops after %s", async (how) => {
    const { hall, room, contest, ownerKey } = await twoRooms();
    if (how === "newScreenKey") await ok(room.change({ newScreenKey: true }));
    else if (how === "a new owner's key") hall.ownerKey = (await diceHall(["host-key", ...at(hall)])).out.trim();
    else await ok(hall.call(`POST /api/rooms/${room.id}/host-key`, { token: ownerKey }));
    const read = (key) => outcome(hall.call(`GET /api/contests/${contest.id}?screen=${key}`));
    const { screenKey } = await ok(hall.get(`/api/contests/${contest.id}`));
    expect([await read(contest.screenKey), await read(screenKey)]).toEqual(["403 members_only", "200"]);
    const readRoom = (key) => outcome(hall.call(`GET /api/rooms/${room.id}/screen?screen=${key}`));
    const renewed = (await ok(hall.get(`/api/rooms/${room.id}`))).screenKey;
    expect([await readRoom(room.screenKey), await readRoom(renewed)]).toEqual(["403 members_only", "200"]);
  });
});

describe("the link of a room's big screen", () => {
  it("reads the room's door and its contests, with their matches and dice, and can do nothing else", async () => {
    const rooms = await twoRooms();
    const { hall, room, other, contest, pupil, table, connect } = rooms;
    const token = room.screenKey;
    const opened = [];
    for (const route of ROUTE_LIST.filter(({ openTo }) => openTo !== "anyone"))
      if ((await send(rooms, route, token)).status < 300) opened.push(route.key);
    expect(opened.sort()).toEqual(["GET /api/contests/{id}", "GET /api/rooms/{id}/screen"]);

    await ok(contest.host("/start"));
    const own = await ok(pupil.create({ game: "pig", contest: contest.id }));
    for (const path of [`matches/${own.id}`, `rooms/${room.id}/dice?contest=${contest.id}`])
      expect(await outcome(hall.call(`GET /api/${path}`, { token })), path).toBe("200");
    expect(await outcome(hall.call(`GET /api/rooms/${other.id}/screen`, { token }))).toBe("403 members_only");
    expect(await connect(hall).send({ follow: "match", id: table.id, key: token })).toHaveProperty("problem");
    expect(await connect(hall).send({ follow: "match", id: own.id, key: token })).toHaveProperty("match");
  });

  it.each([{ newCode: true }, { open: false }, { title: "8C" }, { rules: { maxBid: 5 } }])(
    "is told of %j, and then reads it",
    async (change) => {
      const { hall, room, connect } = await twoRooms();
      const socket = connect(hall);
      await socket.send({ follow: "room", room: room.id, key: room.screenKey });
      hall.clock.now += 5000;
      const { code, open, title, rules } = await ok(room.change(change));
      expect(socket.received()).toEqual([{ changed: "room", room: room.id, stamp: hall.clock.now }]);
      expect(await ok(hall.call(`GET /api/rooms/${room.id}/screen?screen=${room.screenKey}`))).toMatchObject({
        room: { open, title, rules },
        joinCode: open ? code : null,
      });
    },
  );

  it("is refused once it is stopped, even where anyone may read", async () => {
    const { hall, room } = await twoRooms({ membersOnly: false });
    await ok(room.change({ newScreenKey: true }));
    expect(await outcome(hall.call(`GET /api/rooms/${room.id}/screen?screen=${room.screenKey}`))).toBe(
      "401 unauthorized",
    );
  });
});

it.each([
  ["a pupil who is removed", ({ pupil }) => pupil.token, ({ room }) => room.person(PUPIL, { remove: true })],
  ["a card that is replaced", ({ pupil }) => pupil.token, ({ room }) => room.person(PUPIL, { newCode: true })],
  ["a stopped big screen", ({ contest }) => contest.screenKey, ({ room }) => room.change({ newScreenKey: true })],
  [
    "an earlier host",
    ({ room }) => room.token,
    ({ hall, room, ownerKey }) => hall.call(`POST /api/rooms/${room.id}/host-key`, { token: ownerKey }),
  ],
  [
    "a stranger, once the room is private",
    () => undefined,
    ({ room }) => room.change({ rules: { membersOnly: true } }),
  ],
])("ends the follow that %s had begun, and no other", async (_, keyOf, takeAway) => {
  const rooms = await twoRooms({ membersOnly: !_.includes("stranger") });
  const { hall, table, contest, classmate, ownerKey, connect } = rooms;
  await ok(classmate.leave(table));
  await ok(contest.host("/start"));
  const match = await ok(classmate.create({ game: "pig", contest: contest.id }));
  const [ended, lasting] = [connect(hall), connect(hall)];
  expect(await ended.send({ follow: "match", id: match.id, key: keyOf(rooms) })).toHaveProperty("match");
  await lasting.send({ follow: "match", id: match.id, key: ownerKey });

  await ok(takeAway(rooms));
  await ok(classmate.seatHouse(match));
  expect(ended.received()).toEqual([
    { problem: expect.objectContaining({ code: "members_only" }), about: { follow: "match" } },
  ]);
  expect(lasting.received()).toMatchObject([{ match: { id: match.id } }]);
});

it("keeps names, boards, lobbies, seats and hints apart", async () => {
  const { hall, room, other, table, outsider, stranger, connect } = await twoRooms();
  const lobby = async (id) => (await ok(hall.get(`/api/matches?room=${id}`))).matches.map((match) => match.id);
  expect([await lobby(room.id), await lobby(other.id), await lobby("main")]).toEqual([[table.id], [], []]);
  expect((await room.board("board=odd-or-even-wins")).map(({ name }) => name)).toEqual([PUPIL]);
  expect(await other.board("board=odd-or-even-wins")).toEqual([]);
  for (const player of [outsider, stranger]) expect(await outcome(player.join(table, 1))).toBe("403 wrong_room");

  const { nextCursor } = await ok(hall.get(`/api/leaderboard?room=${room.id}&limit=1`));
  expect(await outcome(hall.call(`GET /api/leaderboard?cursor=${nextCursor}`))).toBe("400 invalid_request");
  for (const path of ["hall", "leaderboard", "matches", "players/Otto"]) {
    expect(await outcome(hall.call(`GET /api/${path}?room=${"0".repeat(32)}`))).toBe("404 room_not_found");
  }

  const [inside, outside] = [connect(hall), connect(hall)];
  await inside.send({ follow: "board", room: other.id, key: outsider.token });
  for (const id of [undefined, room.id]) await outside.send({ follow: "board", room: id, key: room.token });
  hall.clock.now += 5000;
  const [namesake] = await other.enrol(PUPIL);
  expect((await namesake.me()).chips).toBe(100);
  expect(inside.received()).toEqual([{ changed: "board", room: other.id, stamp: hall.clock.now }]);
  expect(outside.received()).toEqual([]);
});

it("ends a follow when the same socket asks again without the right", async () => {
  const { hall, table, pupil, classmate, connect } = await twoRooms();
  const socket = connect(hall);
  await socket.send({ follow: "match", id: table.id, key: pupil.token });
  expect(await socket.send({ follow: "match", id: table.id })).toHaveProperty("problem.code", "members_only");
  await ok(classmate.leave(table));
  expect(socket.received()).toEqual([]);
});
