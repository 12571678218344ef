import { expect } from "vitest";
import { playerNamed } from "../../../functions/players/names.ts";
import { readHistory } from "../../../functions/players/store.ts";
import { lastRowOf } from "../../../shared/players/player.ts";
import { DAY, nameNumbered, ok, outcome, playerOf } from "../../support/hall.ts";
import { newRoom } from "../../support/rooms.ts";

const PUPILS = 6;
const RULES = { startingChips: 10, topUp: 20, payout: "fair" };

/** A room in which pupils play and top up, while their host gives chips, replaces codes, corrects names, removes people and pauses. */
export async function holdClass({ cloud, clock, ownerKey, operations }, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const done = { gifts: [], topUps: [], oldCodes: [], removed: [], renamed: [] };
  const freedNames = [];
  let left = operations;
  let names = 0;

  function call(...request) {
    left--;
    return cloud.persist(...request);
  }

  const room = await newRoom(call, ownerKey, { rules: RULES, requestId: "one-room-".repeat(4) });
  // A name that a correction has freed is soon taken again.
  const freeName = () => freedNames.pop() ?? nameNumbered(names++);
  // A name, a code and an id may each change or pass to someone else, so the ledgers go by `pupil`.
  const addPupil = async () => ({ ...(await ok(room.roster([freeName()]))).players[0], pupil: Symbol() });
  const cards = await Promise.all(Array.from({ length: PUPILS }, addPupil));

  async function act(player, { name, matchId, chips }) {
    if (matchId) {
      const match = await ok(room.get(`/api/matches/${matchId}`));
      if (random() < 0.15) await player.leave(match);
      else if (match.status === "waiting" && random() < 0.3) await player.seatHouse(match);
      else if (match.seats[match.turn]?.name === name) await player.move(match, pick(match.legalMoves));
    } else if (chips < RULES.topUp && (await player.topUp()).status === 200) done.topUps.push(player.pupil);
    else if (chips) {
      const bid = 1 + Math.floor(random() * chips);
      const table = pick((await ok(room.get(`/api/matches?room=${room.id}`))).matches);
      await (table
        ? player.join(table, bid)
        : player.create({ game: pick(["maxi", "odd-or-even"]), bid, public: true }));
    }
  }

  async function attend(desk) {
    let player = playerOf(call, "", undefined);
    while (left > 0) {
      const me = await player.me();
      if (me.name) await act(player, me);
      else {
        const { code, pupil } = cards[desk];
        const { status, body } = await call("POST /api/sign-in", { body: { code } });
        if (status === 200) player = { ...playerOf(call, body.player.name, body.token), pupil };
      }
    }
  }

  async function host() {
    for (let turn = 0; left > 0 || turn < 6; turn++) {
      const desk = Math.floor(random() * PUPILS);
      const { name, code, pupil } = cards[desk];
      if (turn % 3 === 1) {
        const rename = freeName();
        await ok(room.person(name, { rename }));
        cards[desk] = { name: rename, code, pupil };
        freedNames.push(name);
        done.renamed.push(name);
      } else if (turn % 6 === 2) {
        cards[desk] = { ...(await ok(room.person(name, { newCode: true }))), pupil };
        done.oldCodes.push(code);
      } else if (turn % 6 === 5) {
        // If the reply to a removal is lost, the repeat finds nobody.
        expect(["200", "404 player_not_found"]).toContain(await outcome(room.person(name, { remove: true })));
        done.oldCodes.push(code);
        done.removed.push(name);
        cards[desk] = await addPupil();
      } else {
        const give = 1 + Math.floor(random() * 9);
        await ok(room.person(name, { give, requestId: `gift-${turn}-`.repeat(5) }));
        done.gifts.push({ pupil, give });
      }
      if (turn % 6 >= 4) await ok(room.change({ paused: turn % 6 === 4 }));
      if (random() < 0.15) clock.now += DAY;
      await room.people();
    }
  }

  await Promise.all([host(), ...cards.map((_, desk) => attend(desk))]);
  return { room, cards, ...done };
}

/** Asked of the hall itself, without faults. */
export async function expectTrueLedgers(hall, { room, cards, gifts, topUps, oldCodes, removed, renamed }) {
  const signIn = (code) => hall.call("POST /api/sign-in", { body: { code } });
  for (const code of oldCodes) expect(await outcome(signIn(code))).toBe("401 unauthorized");
  for (const { name, code, pupil } of cards) {
    const { player } = await ok(signIn(code));
    const stored = await playerNamed(hall.store, name, room.id);
    expect(player.name).toBe(name);
    const rows = (await readHistory(hall.store, stored.id, lastRowOf(stored))).toSorted(
      (one, other) => one.number - other.number,
    );
    const ofKind = (kind) => rows.filter((row) => row.kind === kind);
    expect(rows.reduce((chips, { change }) => chips + change, RULES.startingChips)).toBe(player.chips);
    const given = gifts.filter((gift) => gift.pupil === pupil).map(({ give }) => give);
    expect(ofKind("gift").map(({ change }) => change)).toEqual(given);
    // A top-up whose reply was lost is refused when it is repeated, so there may be more rows than were confirmed.
    expect(ofKind("top-up").length).toBeGreaterThanOrEqual(topUps.filter((each) => each === pupil).length);
    for (const [index, { at, chips }] of ofKind("top-up").entries()) {
      expect(chips).toBe(RULES.topUp);
      if (index) expect(at - ofKind("top-up")[index - 1].at).toBeGreaterThanOrEqual(DAY);
    }
  }
  // A cancelled match is found through an index, which may lag. The sweeper deletes it within the week.
  const kept = (await hall.dump()).filter((line) => !line.includes('"status":"cancelled"')).join();
  const gone = [...removed, ...renamed].filter((name) => !cards.some((card) => card.name === name));
  for (const name of gone) expect(kept).not.toContain(`"${name}"`);
  expect((await ok(hall.call("GET /api/leaderboard"))).entries).toEqual([]);
}
