import { expect, it } from "vitest";
import { ROUTE_LIST } from "../../../shared/api/routes/index.ts";
import { nameNumbered, ok, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";

const openHall = useHalls();
const shown = ({ body }) => body.plain ?? body.detail;
const FOR_A_PROGRAM = /"[a-z.]{1,20}"|[a-z][A-Z]|JSON|quotes|Bearer|\/api\/|odd-or-even|\b(field|body|query|version)\b/;

it("has words for a person, whichever field of whichever route is wrong", async () => {
  const { hall, room, ownerKey } = await withRoom(await openHall());
  const [ann] = await room.enrol("Ann");
  const match = await ok(ann.create({ game: "pig" }));
  const contest = await newContest(hall.call, room, { format: "wins" });
  const sound = { title: "T", format: "wins", game: "pig", name: "Ann", version: 99, move: {}, code: "C", names: [] };
  const messages = new Set<string>();
  for (const { method, path, body, query, needsHostKey } of ROUTE_LIST.filter(({ path }) => !/delete|key/.test(path))) {
    const id = { matches: match.id, contests: contest.id }[path.split("/")[2]] ?? room.id;
    const line = `${method} ${path.replace(/{\w+}/, id)}`;
    const token = needsHostKey ? ownerKey : ann.token;
    const fields = Object.keys(body?.shape ?? body?.def.innerType?.shape ?? {});
    const rest = Object.fromEntries(Object.entries(sound).filter(([field]) => fields.includes(field)));
    const replies = [await hall.call(line, { body: rest }), await hall.call(line, { token, body: "{" })];
    for (const field of Object.keys(query?.shape ?? {}))
      replies.push(await hall.call(`${line}?${field}=nonsense`, { token }));
    for (const field of [...fields, "unknown"])
      for (const wrong of [1e12, ["none"], { maxBid: 0 }, "x".repeat(200)])
        replies.push(await hall.call(line, { token, body: { ...rest, [field]: wrong } }));
    for (const reply of replies) if (reply.status >= 400) messages.add(shown(reply));
  }
  expect([...messages].filter((message) => FOR_A_PROGRAM.test(message))).toEqual([]);
  expect(messages).toContain("The largest bid is too small. Give a whole number from 1 to 1000000.");

  expect((await room.post("/contests", { title: "T", format: "wins", maxMatches: 1001 })).body).toMatchObject({
    detail: '"maxMatches" is too large. Give a whole number from 1 to 1000.',
    plain: "The number of matches for each player is too large. Give a whole number from 1 to 1000.",
  });
});

it("tells the host why not everyone fits into a night, and only a player to watch", async () => {
  const { hall, room } = await withRoom(await openHall());
  const { players } = await ok(room.roster(Array.from({ length: 52 }, (_, index) => nameNumbered(index))));
  const night = await newContest(hall.call, room, { format: "party-bunco" });
  expect(shown(await night.host("/everyone"))).toBe(
    "A Bunco night has room for 48. This room has 52 players, so nobody was added. Let people join by themselves, or add them one by one.",
  );
  for (const { name } of players.slice(0, 48)) await ok(night.host("/enter", { name }));
  expect(shown(await night.host("/enter", { name: players[48].name }))).toBe("A Bunco night has room for 48.");
  expect(shown(await night.join(await room.signIn(players[48])))).toBe("A Bunco night has room for 48. You can watch.");
});
