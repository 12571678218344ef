import { build } from "esbuild";
import { expect, it } from "vitest";
import { ok, outcome, useHalls } from "../../support/hall.ts";
import { withRoom } from "../../support/rooms.ts";

const openHall = useHalls();

it("offers a free name in place of a taken or refused one, time after time", async () => {
  const hall = await openHall();
  const join = (name) => hall.call("POST /api/players", { body: { name } });
  await hall.register("Ann");
  const offered = [];
  for (const name of ["ann", "Ann2", "Ann", "Ann", "Ann", "!!"]) {
    const { body } = await join(name);
    expect(body.code).toBe(/^ann$/i.test(name) ? "name_taken" : "invalid_name");
    expect(body.detail).toContain(`"${body.suggestion}" would do.`);
    expect((await join(body.suggestion)).status).toBe(201);
    offered.push(body.suggestion);
  }
  expect(offered.slice(0, 3)).toEqual(["ann B.", "Ann C.", "Ann D."]);
  expect((await join("Teacher")).status).toBe(201);
});

it("keeps strict names in a room, but not from a repeat or the host's list", async () => {
  const { hall, room } = await withRoom(await openHall());
  const body = { name: "Alice", room: room.id, joinCode: room.code, secret: "s".repeat(32) };
  await ok(hall.call("POST /api/players", { body }));
  for (const name of ["AIice", "Teacher", "The House", "Shithead"]) {
    const refusal = (await room.join(name)).body;
    expect(refusal.code, name).toBe("invalid_name");
    expect((await room.join(refusal.suggestion)).status).toBe(201);
  }
  expect((await hall.call("POST /api/players", { body })).status).toBe(200);
  expect(await outcome(room.join("ALICE"))).toBe("409 name_taken");
  expect((await ok(room.roster(["AIice", "Teacher"]))).players).toHaveLength(2);
  expect(await outcome(room.join("Teacher"))).toBe("409 name_taken");

  await ok(room.change({ rules: { strictNames: false } }));
  expect((await room.join("The House")).status).toBe(201);
});

it("keeps the word lists out of the function that plays matches", async () => {
  const reaches = async (entry) => {
    const options = { bundle: true, write: false, metafile: true, packages: "external", format: "esm" } as const;
    const { metafile } = await build({ entryPoints: [`functions/lambda/${entry}.ts`], platform: "node", ...options });
    return /obscenity|unhomoglyph/.test(JSON.stringify(metafile.inputs));
  };
  expect([await reaches("players"), await reaches("matches")]).toEqual([true, false]);
});
