// Face Down, the game with hidden hands in docs/write-a-game.md, played by two people in front of two spectators.
import assert from "node:assert/strict";
import { on, once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";

/** Copies the rules out of the installed package's own guide, as its reader would. */
export function writeGuidesGame(project) {
  const guide = readFileSync(join(project, "node_modules/dice-hall/docs/write-a-game.md"), "utf8");
  const [, rules] = /^```ts title="face-down\/rules.ts"\n(.*?)^```/ms.exec(guide);
  mkdirSync(join(project, "face-down"));
  writeFileSync(join(project, "face-down/rules.ts"), rules);
}

async function call(url, path, key, body) {
  const response = await fetch(new URL(`/api/${path}`, url), {
    method: body ? "POST" : "GET",
    headers: key ? { authorization: `Bearer ${key}` } : {},
    body: JSON.stringify(body),
  });
  const reply = await response.json();
  assert(response.ok, `${path}: ${reply.detail}`);
  return reply;
}

/** Someone who reads a match and its events, and follows it on a socket. */
async function readerOf(url, id, key) {
  const socket = new WebSocket(new URL("/ws", url.replace("http", "ws")));
  const messages = on(socket, "message", { signal: AbortSignal.timeout(60_000) });
  await once(socket, "open");
  socket.send(JSON.stringify({ follow: "match", id, after: 0, key }));
  return {
    close: () => socket.close(),
    /** The match as it is read and as it is pushed, and all its events. Call it once after each change. */
    async look() {
      const [message] = (await messages.next()).value;
      const read = await call(url, `matches/${id}?after=0`, key);
      const { events } = await call(url, `matches/${id}/events`, key);
      return { replies: [read, JSON.parse(message).match], events };
    },
  };
}

function expectNoDice(events) {
  for (const event of events) {
    const { seq: _seq, seat: _seat, ...rest } = event;
    assert.deepEqual(event.rolls, []);
    assert.doesNotMatch(JSON.stringify(rest), /\d/, "An event gives a die away.");
  }
}

/** `hand` is the reader's own, which a spectator lacks. */
function expectOnlyOwnHand(reply, { seat, hand }, turn) {
  assert.deepEqual(
    [reply.status, reply.turn, reply.seat, reply.seed, reply.seatViews, reply.scores],
    ["playing", turn, seat, null, undefined, undefined],
  );
  assert.deepEqual(reply.legalMoves, seat === turn ? [...new Set(hand)] : []);
  for (const moment of [reply, ...reply.beats]) {
    assert.deepEqual(moment.view, { faceDown: moment.turn });
    assert.deepEqual(moment.seatView, hand && { hand });
  }
  expectNoDice(reply.events);
}

function expectAllRevealed({ replies, events }, hands, played) {
  for (const { status, view, seatViews } of replies) {
    assert.deepEqual([status, view, seatViews], ["finished", { played }, hands.map((hand) => ({ hand }))]);
  }
  const rolled = events.flatMap(({ rolls }) => rolls.map(({ value }) => value));
  const moves = events.flatMap(({ move }) => move ?? []);
  assert.deepEqual([rolled, moves], [hands.flat(), played]);
}

/** Plays a match to its end, and gives its link. */
export async function playHiddenHand(url) {
  const keys = [];
  for (const name of ["Ann", "Bob", "Cy"]) keys.push((await call(url, "players", undefined, { name })).token);
  const { id } = await call(url, "matches", keys[0], { game: "face-down", seats: 2, secondsPerMove: 600 });
  let match = await call(url, `matches/${id}/seats`, keys[1], {});

  const hands = [];
  for (const key of keys.slice(0, 2)) hands.push((await call(url, `matches/${id}`, key)).seatView.hand);
  const entitled = [{ seat: 0, hand: hands[0] }, { seat: 1, hand: hands[1] }, {}, {}];
  const played = hands.map(([face]) => face);
  // Cy watches with a key, and a stranger without one.
  const readers = await Promise.all([...keys, undefined].map((key) => readerOf(url, id, key)));
  try {
    for (const [turn, move] of played.entries()) {
      // The reply to the last request went to Bob when he sat down, and then to Ann when she moved.
      expectOnlyOwnHand(match, entitled[1 - turn], turn);
      for (const [index, reader] of readers.entries()) {
        const { replies, events } = await reader.look();
        for (const reply of replies) expectOnlyOwnHand(reply, entitled[index], turn);
        assert.deepEqual(
          events.map(({ type }) => type),
          ["start", "hidden", "move"].slice(0, 2 + turn),
        );
        expectNoDice(events);
      }
      match = await call(url, `matches/${id}/moves`, keys[turn], { version: match.version, move });
    }
    for (const reader of readers) expectAllRevealed(await reader.look(), hands, played);
  } finally {
    for (const reader of readers) reader.close();
  }
  console.log("Face Down showed each hand only to its own seat, and every hand at the end.");
  return new URL(`/#/match/${id}`, url).href;
}
