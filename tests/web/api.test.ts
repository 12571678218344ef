import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { call, connected } from "../../web/client/api.ts";
import { serverNow } from "../../web/client/clock.ts";

const json = (status, body, headers = {}) => new Response(JSON.stringify(body), { status, headers });

/** Answers each attempt in turn; an Error is a lost reply. Gives the outcome, and when each attempt was made. */
async function callThrough(answers, key = "GET /api/hall", parts = {}) {
  const attempts = [];
  const start = Date.now();
  vi.stubGlobal("fetch", async (url, request) => {
    const answer = answers[attempts.push({ at: Date.now() - start, url, ...request }) - 1];
    if (answer instanceof Error) throw answer;
    return answer;
  });
  const outcome = call(key, parts).catch((error) => error);
  await vi.runAllTimersAsync();
  return { outcome: await outcome, attempts };
}

describe("the page's client", () => {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.spyOn(Math, "random").mockReturnValue(0);
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });

  it("backs off after a lost reply, a 429, a 503 and half a reply, and obeys Retry-After", async () => {
    const { outcome, attempts } = await callThrough([
      new TypeError("Failed to fetch"),
      json(429, { message: "Too Many Requests" }),
      json(503, { code: "try_again" }, { "retry-after": "3" }),
      new Response('{"tit'),
      json(200, { title: "Hall" }),
    ]);
    expect(outcome).toEqual({ title: "Hall" });
    expect(attempts.map(({ at }) => at)).toEqual([0, 400, 1200, 4200, 7400]);
    expect(connected.value).toBe(true);
  });

  it.each([
    [() => json(503, { code: "try_again", detail: "The hall is busy." }), "The hall is busy."],
    [() => new Response("<html>", { status: 502 }), "The hall cannot do that now. Try again."],
    [() => json(500, { message: "Internal Server Error" }), "The hall cannot do that now. Try again."],
    [() => json(503, { code: "try_again", detail: "For a program.", plain: "For a person." }), "For a person."],
    [() => new TypeError("Failed to fetch"), "The hall is not answering. Check your connection."],
  ])("gives up after five attempts, in the server's words where it gave any: %#", async (answer, message) => {
    const { outcome, attempts } = await callThrough(Array.from({ length: 9 }, answer));
    expect([outcome.message, attempts.length, connected.value]).toEqual([message, 5, false]);
  });

  it.each([429, 503])("waits out a full gateway's %i without a word, and gives up after 15", async (status) => {
    const full = (times) => Array.from({ length: times }, () => json(status, { message: "Full" }));
    connected.value = true;
    const seen = [];
    const stop = connected.subscribe((value) => seen.push(value));
    const waited = await callThrough([...full(8), json(200, { id: "a" })], "POST /api/contests/{id}/tables");
    stop();
    expect([waited.outcome, seen]).toEqual([{ id: "a" }, [true]]);
    const mixed = await callThrough([...full(5), new TypeError("Failed to fetch"), json(200, { id: "b" })]);
    expect(mixed.outcome).toEqual({ id: "b" });
    const { outcome, attempts } = await callThrough(full(20));
    expect([outcome.message, attempts.length, connected.value]).toEqual([
      "The hall cannot do that now. Try again.",
      15,
      false,
    ]);
  });

  it.each([
    ["GET /api/rooms/{id}/rolls", 30_000],
    ["POST /api/contests/{id}/start", 30_000],
    ["GET /api/rooms/{id}/contests", 15_000],
    ["POST /api/matches/{id}/moves", 15_000],
  ])("gives a host's route a longer timeout than any other: %s has %i ms", async (route, milliseconds) => {
    const timeout = vi.spyOn(AbortSignal, "timeout");
    const { attempts } = await callThrough([json(200, {})], route, { id: "a" });
    expect(timeout.mock.calls).toEqual([[milliseconds]]);
    expect(attempts[0].signal).toBe(timeout.mock.results[0].value);
  });

  it("does not repeat a refused request", async () => {
    const { outcome, attempts } = await callThrough([json(409, { code: "name_taken", detail: "Taken." })]);
    expect([outcome.message, attempts.length]).toEqual(["Taken.", 1]);
  });

  it("polls with the ETag, and takes the hall's time from the reply", async () => {
    const date = new Date(Date.now() + 600_000).toUTCString();
    const route = "GET /api/matches/{id}";
    const { outcome: known } = await callThrough([json(200, { version: 3 }, { etag: '"3"', date })], route, {
      id: "a/b",
    });
    const unchanged = new Response(null, { status: 304 });
    const { outcome, attempts } = await callThrough([unchanged], route, { id: "a/b", query: { after: 0 }, known });
    expect(outcome).toBe(known);
    expect(attempts).toMatchObject([{ url: "/api/matches/a%2Fb?after=0", headers: { "if-none-match": '"3"' } }]);
    expect(serverNow()).toBe(Date.parse(date) + 500);
  });
});
