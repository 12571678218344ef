import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { startHall } from "../../infra/local/hall.ts";
import { outsider } from "../browser/table.ts";
import { ok, seededBytes } from "../support/hall.ts";

// The page's own modules against a real hall, with just enough of a browser to load them.
vi.stubGlobal("location", { hash: "" });
vi.stubGlobal("addEventListener", () => {});
const { accountOf, register } = await import("../../web/state/accounts.ts");
const { LiveMatch } = await import("../../web/features/matches/live.ts");
const { readMatch } = await import("../../web/state/match-feed.ts");
const { openMatch, takeSeat } = await import("../../web/features/setup/seating.ts");

let ahead = 0;
const hall = await startHall({ randomBytes: seededBytes(1), now: () => Date.now() + ahead });
const [realFetch, realTimeout] = [fetch, setTimeout];
const faults = [];

vi.stubGlobal("fetch", async (url, request) => {
  if (!url.startsWith("/")) return realFetch(url, request);
  const send = () => realFetch(hall.url + url, request);
  const fault = request.method === "POST" && faults.shift();
  if (!fault) return send();
  await fault(send);
  throw new TypeError("Failed to fetch");
});

/** The page's next POSTs fail, one for each fault. A fault may first `send` it on, so that only the reply is lost. */
function fail(...each) {
  faults.push(...each);
  // Only the page's pauses between attempts are cut short: this jitter tells them from the hall's own timers.
  vi.spyOn(Math, "random").mockReturnValue(0.0001);
  const isPause = (delay) => delay >= 400 && Number.isInteger(Math.log2(Math.round((delay / 1.00005) * 1e6) / 400e6));
  vi.stubGlobal("setTimeout", (work, delay, ...rest) => realTimeout(work, isPause(delay) ? 0 : delay, ...rest));
}

async function newcomer(name) {
  await register(name);
  return accountOf(name);
}

const watch = async ({ id }) => new LiveMatch(await readMatch(id), false);
const recordOf = async (name) => (await fetch(`/api/players/${name}`, {})).json();

describe("the page's repeats", () => {
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(() => hall.close());

  it("a name whose replies were all lost is still there after someone else registers", async () => {
    fail(...Array(5).fill((send) => send()));
    await expect(register("Ada")).rejects.toThrow("is not answering");
    await register("Constructor");
    await register(" ada");
    expect(accountOf("Ada").token).toBeTruthy();
  });

  it("opens no second match when the countdown has ended the first before the repeat", async () => {
    const account = await newcomer("Bea");
    fail(async (send) => {
      await send();
      ahead += 15_000;
    });
    const match = await openMatch([{ account, bid: "30" }], { game: "odd-or-even", secondsPerMove: 5 }, true);
    ahead += 15_000;
    expect([match.status, (await recordOf("Bea")).gamesPlayed]).toEqual(["finished", 1]);
  });

  it("does not take an earlier match for the one that it asked for", async () => {
    const bidders = [{ account: await newcomer("Cy"), bid: "5" }];
    const first = await openMatch(bidders, { game: "odd-or-even" }, true);
    await (await watch(first)).move({ guess: "odd", strength: 0 });
    fail(() => {});
    expect(await openMatch(bidders, { game: "odd-or-even" }, true)).toMatchObject({ status: "playing" });
  });

  it.each([
    ["Di", "request", () => {}, false],
    ["Eve", "reply", (send) => send(), true],
  ])("%s's free leave costs nothing when its %s is lost and the match starts", async (name, _, lose, gone) => {
    const [account, host] = [await newcomer(name), await outsider(hall, `Host of ${name}`)];
    const match = await ok(host.create({ game: "maxi", bid: 5 }));
    await takeSeat(match.id, { account, bid: "40" });
    fail(async (send) => {
      await lose(send);
      await ok(host.seatHouse(match));
    });
    expect(await (await watch(match)).leave(account, true)).toBe(gone);
    expect(await recordOf(name)).toMatchObject({ chips: 100, gamesPlayed: 0 });
  });

  it("a move by a player who has left on another device brings the screen up to date", async () => {
    const account = await newcomer("Flo");
    const match = await openMatch([{ account, bid: "5" }], { game: "odd-or-even" }, true);
    const [phone, laptop] = [await watch(match), await watch(match)];
    await laptop.leave(account, false);
    await phone.move({ guess: "odd", strength: 0 });
    expect(phone.match.value.status).toBe("finished");
  });
});
