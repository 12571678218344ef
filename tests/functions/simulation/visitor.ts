import { expect } from "vitest";
import { GAMES } from "../../support/games.ts";
import { DAY, HOUR, nameNumbered, ok, playerOf, SECOND } from "../../support/hall.ts";
import { followerOf } from "./follower.ts";

/** One person, who acts until `world.operations` run out and notes in `world.acknowledged` what the hall confirmed. */
export async function visit(world, random) {
  const { cloud, clock, acknowledged } = world;
  const pick = (items) => items[Math.floor(random() * items.length)];

  /** Sometimes a double click. Of the two replies, the better counts. */
  async function call(...request) {
    world.operations--;
    const twice = request[0].startsWith("POST") && random() < 0.15;
    const replies = await Promise.all([cloud.persist(...request), ...(twice ? [cloud.persist(...request)] : [])]);
    return replies.sort((one, other) => one.status - other.status)[0];
  }

  async function register() {
    const name = nameNumbered(world.names++);
    const { token } = await ok(call("POST /api/players", { body: { name, secret: name.repeat(20) } }));
    acknowledged.push({ kind: "registration", name, token });
    return playerOf(call, name, token);
  }

  async function sitDown(player, chips) {
    const game = pick([...GAMES.offered, ...GAMES.offered.filter(({ maxSeats }) => maxSeats > 1)]);
    const bid = 1 + Math.floor(random() * chips);
    const invitation = random() < 0.7 && pick((await ok(call("GET /api/matches?limit=3"))).matches);
    const friendly = game.forChips && game.maxSeats > 1 && random() < 0.2;
    const proposal = {
      game: game.id,
      friendly,
      requestId: random() < 0.5 ? `request-${world.requestIds++}-`.repeat(4) : undefined,
      bid: game.forChips && !friendly ? bid : undefined,
      public: true,
      secondsPerMove: pick([null, null, 30]),
    };
    const { status, body } = await (invitation
      ? player.join(invitation, GAMES.latest(invitation.game).forChips && !invitation.friendly ? bid : undefined)
      : player.create(proposal));
    if (status >= 300) return;
    if (!invitation && proposal.requestId)
      expect(await player.create(proposal)).toMatchObject({ status: 200, body: { id: body.id } });
    return body;
  }

  async function openDaily(player) {
    const { status, body } = await call("POST /api/daily", { token: player.token });
    if (status < 300 && body.status === "playing") return body;
  }

  async function askForRematch(player, old) {
    const { status, body } = await player.rematch(old);
    if (status >= 300) return;
    expect(body.rematchOf).toBe(old.id);
    return body;
  }

  async function leave(player, match) {
    const version = random() < 0.5 ? match.version : undefined;
    const { status, body } = await player.leave(match, { version });
    if (status !== 200) return;
    acknowledged.push({ kind: "leave", name: player.name, match: body });
    // A leave that looked free is free.
    if (version !== undefined && match.status === "waiting" && body.startedAt)
      expect(body.seats.map(({ name }) => name)).not.toContain(player.name);
  }

  /** Once a match is over these are refused, even as repeats, so a refusal does not say that nothing was done. */
  async function attempt(kind, name, match, request) {
    acknowledged.push({ kind, name, match, isConfirmed: (await request).status === 200 });
  }

  async function act(player, match) {
    const seat = match.seats.findIndex(({ name }) => name === player.name);
    const chance = random();
    if (chance < 0.04) await leave(player, match);
    else if (match.status === "waiting") {
      if (seat === 0 && chance < 0.25) await player.seatHouse(match);
      else if (seat === 0 && chance < 0.5 && match.seats[1])
        await attempt("eject", match.seats[1].name, match, player.eject(match, match.seats[1].name));
    } else if (match.seats[seat]?.house) {
      if (chance < 0.6) await attempt("resume", player.name, match, player.resume(match));
    } else if (chance < 0.1 && match.seatCount > 1) {
      if ((await player.autoplay(match)).status === 200)
        acknowledged.push({ kind: "autoplay", name: player.name, match });
    } else if (match.turn === seat) {
      const move = pick(match.legalMoves);
      const { status, body } = await player.move(match, move);
      if (status === 200) acknowledged.push({ kind: "move", name: player.name, match: body, move });
      if (status === 200 && body.status === "playing") return body;
    }
  }

  let player = await register();
  let known: { id: string } | undefined;
  let last: typeof known;
  let follower = followerOf(world, player, random);
  while (world.operations > 0) {
    if (!follower.isFor(player) || random() < 0.02) {
      await follower.close();
      follower = followerOf(world, player, random);
    }
    if (known) await follower.watch(known);
    last = known ?? last;
    const chance = random();
    if (chance < 0.02) clock.now += pick([20 * SECOND, 20 * SECOND, 40 * SECOND, 70 * SECOND, 70 * SECOND, HOUR, DAY]);
    else if (chance < 0.03) await cloud.sweep();
    else if (chance < 0.05) await ok(call(`GET /api/leaderboard?limit=5&around=${player.name}`));
    else if (known) known = await act(player, known);
    else {
      const { matchId, chips } = await player.me();
      if (matchId) known = await ok(call(`GET /api/matches/${matchId}`, { token: player.token }));
      else if (chips === 0 || chance < 0.08) player = await register();
      else {
        if (chance > 0.9) known = await openDaily(player);
        else known = await (last && chance < 0.3 ? askForRematch(player, last) : sitDown(player, chips));
        if (known) acknowledged.push({ kind: "seat", name: player.name, match: known });
      }
    }
  }
  await follower.close();
}
