import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT } from "../../../infra/core/root.ts";
import { MINUTE, ok, outcome, playerOf } from "../../support/hall.ts";
import { openHall } from "../local/running.ts";
import { scratchFolder } from "../local/scratch.ts";
import { diceHall } from "./command.ts";

// A hall as 1.0.0 stored it in format 2, with the replies that it gave. It is never made again.
const FIXTURE = join(ROOT, "tests/fixtures/release-2");
const { now, ownerKey, rooms, players, removed, gift, contests, matches } = JSON.parse(
  readFileSync(join(FIXTURE, "replies.json"), "utf8"),
);
const hostKeyOf = (roomId) => Object.values(rooms).find(({ id }) => id === roomId)?.hostKey;

const SOURCES = {
  folder: (data) => cpSync(join(FIXTURE, "hall"), data, { recursive: true }),
  async backup(data) {
    const { out } = await diceHall(["import", join(FIXTURE, "backup.jsonl"), "--data", data]);
    expect(out).toBe("Imported 16 players and 34 matches.\n");
  },
};

describe.each(Object.keys(SOURCES))("a %s of format 2", (source) => {
  async function open() {
    const [data, clock] = [scratchFolder(), { now }];
    await SOURCES[source](data);
    const { url, call } = await openHall({ data, now: () => clock.now });
    const get = (path, token?) => call(`GET /api/${path}`, { token });
    const post = (path, token, body?) => call(`POST /api/${path}`, { token, body });
    async function expectSound() {
      expect(await diceHall(["audit", "--data", data])).toMatchObject({ code: 0 });
      const copy = join(scratchFolder(), "backup");
      expect(await diceHall(["export", "--out", copy, "--data", data])).toMatchObject({ code: 0 });
      return readFileSync(copy, "utf8");
    }
    const player = (name) => playerOf(call, name, players[name].token);
    return { url, clock, get, post, player, expectSound };
  }

  it("opens with its keys, cards, codes, matches and contests", async () => {
    const { get, post, expectSound } = await open();
    for (const { token, card, me } of Object.values(players)) {
      expect(await ok(get("me", token))).toMatchObject(me);
      if (card) expect((await ok(post("sign-in", undefined, { code: card }))).token).toBe(token);
    }
    expect((await ok(get("host", ownerKey))).rooms).toHaveLength(3);
    for (const { id, title, joinCode, hostKey } of Object.values(rooms)) {
      expect((await ok(get("host", hostKey))).rooms).toMatchObject([{ id, title, code: joinCode }]);
      await ok(post("players", undefined, { name: "Newcomer", room: id, joinCode }));
    }
    for (const match of Object.values(matches))
      expect(await ok(get(`matches/${match.id}`, hostKeyOf(match.room)))).toMatchObject(match);
    for (const { id, room, shown } of Object.values(contests)) {
      const { title, format, status, standings, tables } = await ok(get(`contests/${id}`, hostKeyOf(room)));
      const figures = (rows) => rows.filter(({ name }) => name !== "Removed player").map(({ place: _, ...row }) => row);
      expect({ title, format, status, tables, standings: figures(standings) }).toEqual({
        ...shown,
        standings: figures(shown.standings),
        tables: shown.tables?.map((table) => ({ ...table, buncos: table.points.map(() => expect.any(Number)) })),
        unranked: undefined,
      });
    }
    await expectSound();
  });

  it("has private rooms now, which a card, the host and an old big-screen link still open", async () => {
    const { get } = await open();
    const cards = { class: players["Priya Patel"].token, club: players["Iris Novak"].token };
    for (const [label, { id, hostKey }] of Object.entries(rooms)) {
      const inRoom = (things) => Object.values(things).filter(({ room }) => room === id);
      const paths = [
        `leaderboard?room=${id}`,
        `matches?room=${id}`,
        ...["contests", "season", "dice"].map((part) => `rooms/${id}/${part}`),
        ...inRoom(matches).map((match) => `matches/${match.id}`),
        ...inRoom(contests).map((contest) => `contests/${contest.id}`),
      ];
      const strangers = [undefined, players.Ada.token, removed.token, cards[label === "class" ? "club" : "class"]];
      for (const path of paths) {
        for (const key of strangers) expect(await outcome(get(path, key)), path).toBe("403 members_only");
        for (const key of [cards[label], hostKey, ownerKey]) await ok(get(path, key));
      }
      for (const { id: contestId, screenKey, shown } of inRoom(contests)) {
        const { joinCode } = await ok(get(`contests/${contestId}?screen=${screenKey}`));
        expect(joinCode).toBe(shown.status === "finished" ? null : rooms[label].joinCode);
      }
    }
    await ok(get(`matches/${matches.nightHead.id}`, contests.runningNight.screenKey));
    expect((await ok(get("leaderboard"))).entries).toHaveLength(4);
  });

  it("has the seasons, dice labs and people that the release gave", async () => {
    const { get, expectSound } = await open();
    const AS_RELEASED = {
      class: [["Priya Patel 3", "Noor 1"], ["d6 13", "2d6 5"], 6],
      club: [["Kemi Ade 6", "Даша 5", "Luis Soto 4", "Jon Berg 3", "Mia Wong 2", "Iris Novak 1"], ["d6 1050"], 6],
    };
    for (const [label, { id }] of Object.entries(rooms)) {
      const read = (part) => ok(get(`rooms/${id}/${part}`, ownerKey));
      const season = (await read("season")).standings.map(({ name, score }) => `${name} ${score}`);
      const dice = (await read("dice")).dice.map(({ kind, rolls }) => `${kind} ${rolls}`);
      expect([season, dice, (await read("players")).total]).toEqual(AS_RELEASED[label]);
    }
    await expectSound();
  });

  it("remembers a gift and a removal", async () => {
    const { post, expectSound } = await open();
    const { room, ...request } = gift;
    const give = async (body) => (await ok(post(`rooms/${room}/players`, rooms.class.hostKey, body))).chips;
    const { chips } = players[gift.name].me;
    const another = { ...request, requestId: "b".repeat(32), give: 1 };
    expect([await give(request), await give(another), await give(request)]).toEqual([chips, chips + 1, chips + 1]);

    expect(await outcome(post("sign-in", undefined, { code: removed.card }))).toBe("401 unauthorized");
    const again = { name: removed.name, room, joinCode: rooms.class.joinCode };
    expect(await outcome(post("players", undefined, again))).toBe("403 name_barred");
    expect(await expectSound()).not.toContain(removed.name);
  });

  it("plays its open matches and its contests to their ends, and every match checks", async () => {
    const { url, clock, get, post, player, expectSound } = await open();
    async function playOut({ id }) {
      let match = await ok(get(`matches/${id}`, ownerKey));
      if (match.status === "waiting") match = await ok(player(match.seats[0].name).seatHouse(match));
      for (let moves = 0; match.status === "playing"; moves++) {
        const onTurn = player(match.seats[match.turn].name);
        // Bunco would take hundreds.
        match = await ok(match.game === "bunco" && moves > 3 ? onTurn.autoplay(match) : onTurn.move(match));
      }
    }
    for (const match of Object.values(matches).filter(({ status }) => status !== "cancelled")) {
      await playOut(match);
      const words = ["verify", `${url}/#/match/${match.id}`, "--key", ownerKey, "--commitment", match.commitment];
      expect(await diceHall(words), match.game).toMatchObject({ code: 0 });
    }

    const { waiting, running, runningNight } = contests;
    await ok(post(`contests/${waiting.id}/start`, rooms.class.hostKey));
    await playOut(await ok(player("Lena Fischer").create({ game: "odd-or-even", bid: 1, contest: waiting.id })));
    await ok(get(`contests/${runningNight.id}`, ownerKey));
    clock.now += MINUTE;
    expect((await ok(get(`contests/${runningNight.id}`, ownerKey))).party.round).toBe(3);
    for (const [{ id, room }, name, played] of [
      [waiting, "Lena Fischer", 1],
      [running, "Omar Haddad", 2],
      [runningNight, "Iris Novak", expect.toBeOneOf([2, 3])],
    ]) {
      const { status, standings } = await ok(post(`contests/${id}/end`, hostKeyOf(room)));
      expect([status, standings]).toEqual([
        "finished",
        expect.arrayContaining([expect.objectContaining({ name, played })]),
      ]);
    }
    await expectSound();
  });

  it("leaves no name of a room that is deleted", async () => {
    const { post, expectSound } = await open();
    for (const { id, hostKey } of Object.values(rooms)) await ok(post(`rooms/${id}/delete`, hostKey));
    const left = JSON.stringify(
      (await expectSound())
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    );
    const names = Object.keys(players);
    expect(names.filter((name) => left.includes(`"${name}"`))).toEqual(
      names.filter((name) => players[name].room === "main"),
    );
    for (const { id } of Object.values(rooms)) expect(left).not.toContain(id);
  });
});
