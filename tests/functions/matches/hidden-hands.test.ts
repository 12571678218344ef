import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findMatch } from "../../../functions/matches/store.ts";
import { ROOT } from "../../../infra/core/root.ts";
import { loadGames } from "../../../infra/games/load.ts";
import { Catalogue } from "../../../shared/engine/catalogue.ts";
import { checkMatch } from "../../../shared/engine/check.ts";
import { MINUTE, ok, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { socketGateway } from "../../support/sockets.ts";
import { openOnSqlite } from "../../support/sqlite.ts";

const openHall = useHalls();
const { catalogue: games } = loadGames(["liars-dice", join(ROOT, "tests/fixtures/games/face-down.ts")]);

async function table(game = "liars-dice") {
  const { sockets, connect } = socketGateway();
  const hall = await openHall({ sockets, games });
  const [ann, ben, cy] = await hall.register("Ann", "Ben", "Cy");
  const match = await hall.seat([ann, ben], { game });
  const read = (reader, query = "", headers = {}) =>
    hall.call(`GET /api/matches/${match.id}?${query}`, { token: reader?.token, headers });
  const stateOf = async () => (await findMatch(hall.store, match.id)).play.state;
  return { hall, ann, ben, cy, match, read, stateOf, connect: () => connect(hall) };
}

describe("a seat's own view", () => {
  it("goes to that seat's key alone, with the legal moves if it is on turn", async () => {
    const { ann, ben, cy, match, read, stateOf } = await table();
    const { cups } = await stateOf();
    expect(match).toMatchObject({ seat: 1, seatView: { dice: cups[1] } });
    for (const [seat, player] of [ann, ben].entries()) {
      const { body, headers } = await read(player);
      expect(body).toMatchObject({ seat, seatView: { dice: cups[seat] } });
      expect(body.legalMoves).toHaveLength(seat === match.turn ? 50 : 0);
      expect(headers["cache-control"]).toBe("private, no-store");
    }
    const forged = { token: `${ann.token.split(".")[0]}.${ben.token.split(".")[1]}` };
    for (const reader of [cy, forged, undefined]) {
      const { body } = await read(reader);
      expect([body.seat, body.seatView, body.seatViews, body.legalMoves]).toEqual([
        undefined,
        undefined,
        undefined,
        [],
      ]);
    }
  });

  it("has an ETag of its own, so that neither reply stands in for another", async () => {
    const { ann, ben, read } = await table();
    const readers = [ann, ben, undefined];
    for (const holder of readers) {
      const { etag } = (await read(holder)).headers;
      for (const reader of readers)
        expect((await read(reader, "", { "if-none-match": etag })).status).toBe(reader === holder ? 304 : 200);
    }
  });

  it("is pushed to each follower as a GET with their key would give it, and not as the mover got it", async () => {
    const { ann, ben, cy, match, read, connect } = await table();
    const readers = [ann, ben, cy, undefined];
    const followers = readers.map(() => connect());
    for (const [index, reader] of readers.entries()) {
      const answer = await followers[index].send({ follow: "match", id: match.id, key: reader?.token });
      expect(answer).toEqual({ match: (await read(reader)).body });
    }
    await ok([ann, ben][match.turn].move(match, { count: 1, face: 2 }));
    for (const [index, reader] of readers.entries())
      expect(followers[index].received()).toEqual([{ match: (await read(reader, `after=${match.seq}`)).body }]);
  });

  it("is given for each beat, since a round may end within one reply", async () => {
    const { hall, cy } = await table();
    let match = await ok(cy.create({ game: "liars-dice", seats: 3, house: true }));
    const { dice } = match.seatView;
    while (match.view.round === 1) match = await ok(cy.move(match, match.legalMoves.at(-1)));
    const { beats, seatView } = await ok(hall.call(`GET /api/matches/${match.id}?after=0`, cy));
    for (const beat of beats.filter(({ view }) => view.round === 1)) expect(beat.seatView).toEqual({ dice });
    expect(beats[0].view.round).toBe(1);
    expect(seatView).not.toEqual({ dice });
  });

  it("stops when a socket follows again without the key, and when its player leaves", async () => {
    const { hall, ann, ben, cy, connect } = await table();
    await ok(ann.leave({ id: (await ann.me()).matchId }));
    await ok(ben.leave({ id: (await ben.me()).matchId }));
    const match = await hall.seat([ann, ben, cy], { game: "liars-dice", seats: 3 });
    const [anns, bens] = [connect(), connect()];
    await anns.send({ follow: "match", id: match.id, key: ann.token });
    await bens.send({ follow: "match", id: match.id, key: ben.token });
    await bens.send({ follow: "match", id: match.id });
    const reply = await ok(ann.leave(match));
    const sent = [reply, ...[anns, bens].map((socket) => socket.received().at(-1).match)];
    expect(sent.map(({ status, seatView }) => [status, seatView])).toEqual(Array(3).fill(["playing", undefined]));
  });

  it("goes to a card's key as well, and to neither a read nor a socket once the card is replaced", async () => {
    const { sockets, connect } = socketGateway();
    const { hall, room } = await withRoom(await openHall({ sockets, games }), { rules: { membersOnly: false } });
    await ok(room.join("Ann"));
    const [ann, ben] = await room.enrol("Ann", "Ben");
    const match = await hall.seat([ann, ben], { game: "liars-dice" });
    const socket = connect(hall);
    expect((await socket.send({ follow: "match", id: match.id, key: ann.token })).match.seat).toBe(0);
    expect((await ok(room.get(`/api/matches/${match.id}`))).seatView).toBeUndefined();

    await ok(room.person("Ann", { newCode: true }));
    socket.received();
    await ok(ben.autoplay(match));
    expect(socket.received()).toEqual([]);
    expect((await ok(hall.call(`GET /api/matches/${match.id}`, ann))).seatView).toBeUndefined();
  });
});

it("a finished match shows every hand, roll and move, and passes the check", async () => {
  const { hall, ann, ben, match: start, read, stateOf } = await table("face-down");
  const { hands } = await stateOf();
  const last = await hall.playOut(start, [ann, ben]);
  expect(last.events[0].move).toEqual({ place: 0, face: hands[1][2] });

  const { body: match } = await read(undefined, "after=0");
  expect(match.seatViews).toEqual(hands.map((hand) => ({ hand: hand.slice(3), played: hand.slice(0, 3) })));
  expect(match.events.flatMap(({ rolls }) => rolls).map(({ value }) => value)).toEqual(hands.flat());
  expect(match.events.filter(({ move }) => move)).toHaveLength(6);
  const failed = (shown) =>
    checkMatch(games, shown, shown.events)
      .filter(({ passed }) => !passed)
      .map(({ subject }) => subject);
  expect(failed(match)).toEqual([]);
  expect(failed({ ...match, scores: match.scores.map((score) => score + 1) })).toEqual(["result"]);
  expect(failed({ ...match, seatViews: match.seatViews.toReversed() })).toEqual(["result"]);
  expect(await hall.faults()).toEqual([]);
});

describe("changing one seat's hidden dice changes nothing that anyone else is sent", () => {
  const HAND_SIZES = { "liars-dice": 5, "face-down": 4 };
  const ACTIONS = ["move", "move", "move", "refused", "timeout", "leave", "autoplay"];

  /** The same games, but the first six-sided dice, which are Ann's, come up as `hand`. The rest are the seed's. */
  function withHand(hand) {
    const rig = (game) => ({
      ...game,
      start(options, table) {
        const left = hand.slice(0, HAND_SIZES[game.id]);
        const roll = table.dice.roll.bind(table.dice);
        table.dice.roll = (sides) => ({ ...roll(sides), ...(sides === 6 && left.length && { value: left.shift() }) });
        return game.start(options, table);
      },
    });
    return new Catalogue(games.offered.map(rig));
  }

  /** All that anyone but Ann is sent, step by step, for as long as her hand is still hidden. */
  async function sentToOthers({ game, seed, steps }, hand) {
    const { sockets, connect } = socketGateway();
    const { hall, room } = await withRoom(await openOnSqlite({ sockets, seed, games: withHand(hand) }));
    const players = await room.enrol("Ann", "Ben", "Cy", "Di");
    const [ann, ben, cy, di] = players;
    const contest = await newContest(hall.call, room, { format: "wins", games: [game], secondsPerMove: 30 });
    await contest.startWithEveryone();
    const { id } = await hall.seat([ann, ben, cy], { game, seats: 3, public: true, contest: contest.id });
    const keys = [ben.token, cy.token, di.token, room.token, contest.screenKey];
    const followers = keys.map(() => connect(hall));
    const sent = [];
    for (const [index, key] of keys.entries())
      sent.push(await followers[index].send({ follow: "match", id, key, after: 0 }));
    const paths = [
      `/api/matches/${id}?after=0`,
      `/api/matches/${id}/events`,
      `/api/matches?room=${room.id}&status=playing`,
      `/api/contests/${contest.id}`,
      `/api/rooms/${room.id}/dice`,
      `/api/rooms/${room.id}/dice?player=Ben`,
      `/api/rooms/${room.id}/rolls`,
      `/api/players/Ann?room=${room.id}`,
      "/api/me/history",
    ];

    for (const [action, choice] of steps) {
      const { turn } = await ok(room.get(`/api/matches/${id}`));
      const match = await ok(hall.call(`GET /api/matches/${id}`, players[turn]));
      const other = [ben, cy][choice % 2];
      // Ann says the same whatever she holds. The house would not, so it plays her seat only where its move is secret.
      const claims = match.legalMoves.filter(({ challenge }) => !challenge);
      let reply: unknown;
      if (action === "move") reply = await players[turn].move(match, claims[choice % Math.min(claims.length, 4)]);
      if (action === "refused") reply = [await other.move(match, { count: 99, face: 2 }), await other.rematch(match)];
      if (action === "leave" || action === "autoplay") reply = await other[action](match);
      if (action === "timeout" && (turn > 0 || game === "face-down")) hall.clock.now += 0.6 * MINUTE;

      const now = await ok(room.get(`/api/matches/${id}`));
      if (now.status !== "playing" || now.view.reveal) break;
      if (action !== "move" || turn > 0) sent.push(reply);
      for (const token of keys) for (const path of paths) sent.push(await hall.call(`GET ${path}`, { token }));
      sent.push(
        followers.map((socket) => socket.received()),
        hall.logs.splice(0),
      );
    }
    expect(JSON.stringify(sent)).not.toContain((await findMatch(hall.store, id)).seed);
    return { sent, toAnn: await ok(hall.call(`GET /api/matches/${id}?after=0`, ann)) };
  }

  it.each(Object.keys(HAND_SIZES))("in %s", async (game) => {
    const hands = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 });
    const steps = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(9)), { minLength: 6, maxLength: 6 });
    let [compared, differedForAnn] = [0, 0];
    const property = fc.asyncProperty(fc.nat(), steps, hands, hands, async (seed, steps, oneHand, otherHand) => {
      const one = await sentToOthers({ game, seed, steps }, oneHand);
      const other = await sentToOthers({ game, seed, steps }, otherHand);
      expect(other.sent).toEqual(one.sent);
      compared += one.sent.length;
      differedForAnn += Number(JSON.stringify(one.toAnn) !== JSON.stringify(other.toAnn));
    });
    await fc.assert(property, { seed: 5, numRuns: 6, endOnFailure: true });
    expect(compared).toBeGreaterThan(500);
    expect(differedForAnn).toBe(6);
  });
});
