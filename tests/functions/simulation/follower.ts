import { expect } from "vitest";
import { findMatch } from "../../../functions/matches/store.ts";
import { SOCKET_LIFE_MS } from "../../../functions/sockets/serve.ts";

/** A visitor's socket. Nothing waits for its messages, so they race with everyone's moves. */
export function followerOf(world, player, random) {
  const { cloud, clock, store } = world;
  const socket = cloud.connect();
  const closesAt = clock.now + SOCKET_LIFE_MS;
  const followed = new Set();
  let current: string | undefined;
  world.followers.push({ name: player.name, inbox: socket.inbox, followed });
  if (random() < 0.5) socket.send({ follow: "me", key: player.token });
  if (random() < 0.3) socket.send({ follow: random() < 0.5 ? "lobby" : "board" });

  /** Whoever was answered is still on the list, whatever was written since. */
  async function expectStillListed() {
    if (!socket.inbox.some(({ match }) => match && match.id === current)) return;
    const stored = await findMatch(store, current);
    if (clock.now < closesAt) expect(stored.audience.sockets, player.name).toHaveProperty([socket.id]);
  }

  return {
    isFor: ({ name }) => name === player.name && clock.now < closesAt,
    async watch({ id, seq }) {
      if (followed.has(id)) return;
      await expectStillListed();
      if (current) socket.send({ unfollow: "match", id: current });
      current = id;
      followed.add(id);
      socket.send({ follow: "match", id, after: seq, key: random() < 0.8 ? player.token : undefined });
    },
    async close() {
      await expectStillListed();
      socket.close();
    },
  };
}

/** The events of an earlier reply are those of the finished match, but a hidden roll joins its event only at the end. */
export function expectToldAlike(final, { events }) {
  const told = events.map(({ rolls, ...event }) => (rolls.length ? { ...event, rolls } : event));
  expect(events.map(({ seq }) => final.events[seq - 1])).toMatchObject(told);
}

/** However late or often it came, each message tells of something that was saved, as a request would have told it. */
export async function expectTruePushes(hall, { followers, acknowledged }) {
  const stateOf = ({ events: _events, beats: _beats, ...state }) => state;
  const nameOf = ({ id, version, seat = "no seat" }) => `${id} at ${version} for ${seat}`;
  const states = new Map(acknowledged.flatMap(({ match }) => (match ? [[nameOf(match), stateOf(match)]] : [])));
  const finals = new Map();
  let checked = 0;

  for (const { name, inbox, followed } of followers) {
    for (const { me, match, problem } of inbox) {
      expect(problem?.status).not.toBe(500);
      if (me) expect(me.name).toBe(name);
      if (!match) continue;
      expect(followed).toContain(match.id);
      if (match.seatView) expect(match.seats[match.seat].name).toBe(name);
      if (!states.has(nameOf(match))) states.set(nameOf(match), stateOf(match));
      expect(stateOf(match)).toEqual(states.get(nameOf(match)));
      if (!match.startedAt) continue;

      if (!finals.has(match.id)) finals.set(match.id, await hall.read(match, "after=0"));
      const final = finals.get(match.id);
      expect(match.version).toBeLessThanOrEqual(final.version);
      if (match.status === "playing") expect(JSON.stringify(match)).not.toContain(final.seed);
      expectToldAlike(final, match);
      checked++;
    }
  }
  return checked;
}
