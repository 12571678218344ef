// The default throttles and caps must not hold a class back, and must let a large room's jobs through.
import assert from "node:assert/strict";
import { deploy } from "../infra/aws/deploy.ts";
import { apiOf, resourcesOf, synthesize } from "../infra/aws/synth.ts";
import { limitsOf } from "../infra/aws/throttle.ts";
import { at, diceHall } from "../infra/cli/command.ts";
import { clientOf } from "../infra/local/running.ts";
import { startEmulator } from "../support/emulator/start.ts";
import { nameNumbered } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { newFolder, timed } from "./measure.ts";
import { meteredHall } from "./meter.ts";
import { keenClass } from "./occasions.ts";

const LARGE_ROOM = 500;

/** This runs on the hall's own clock, since one machine cannot play both AWS and a class at that pace. */
async function shareOfEachLimit(report, template) {
  const database = await startEmulator();
  const used = await keenClass(await meteredHall(database.endpoint)).finally(database.close);
  const [http, sockets] = [apiOf(template, "HTTP"), apiOf(template, "WEBSOCKET")];
  const [{ OnDemandThroughput }] = resourcesOf(template, "DynamoDB::Table");
  const limits = {
    ...Object.fromEntries(http.routes.map(({ RouteKey }) => [RouteKey, limitsOf(http.stage, RouteKey).rate])),
    sent: limitsOf(sockets.stage, "$default").rate,
    pushed: limitsOf(sockets.stage, "@connections").rate,
    reads: OnDemandThroughput.MaxReadRequestUnits,
    writes: OnDemandThroughput.MaxWriteRequestUnits,
  };
  console.log("What a class of 30 uses in a second, with a match each every three seconds, against each limit:");
  for (const [name, limit] of Object.entries(limits))
    if (used[name]) report.ratio(`  ${name}`, used[name], limit, { atMost: 0.8 });
}

async function largeRoom(report, hall) {
  const { call } = clientOf(hall.url);
  const room = await newRoom(call, (await diceHall(["host-key", ...at(hall)])).out.trim());
  const contest = await newContest(call, room, { format: "chips", games: ["maxi"] });
  const names = Array.from({ length: LARGE_ROOM }, (_, number) => nameNumbered(number));
  const jobs = {
    "A class list": () => room.post("/roster?wait=0", { names }),
    "Add everyone": () => contest.host("/everyone?wait=0"),
    Start: () => contest.host("/start"),
    End: () => contest.host("/end?wait=0"),
    "Deleting the room": () => room.post("/delete?wait=0"),
  };
  for (const [name, ask] of Object.entries(jobs)) {
    const ms = await timed(async () => {
      let reply = await ask();
      while (reply.status === 202) reply = await ask();
      assert.equal(reply.status, 200, `${name}: ${JSON.stringify(reply.body)}`);
    });
    report.figure(`${name}, with 500 players, seconds`, ms / 1000);
    report.figure("  calls that a limit turned away", hall.limited.splice(0).length);
  }
}

export async function withinLimits(report) {
  const stack = await synthesize(newFolder());
  await shareOfEachLimit(report, stack.template);
  const hall = await deploy(stack);
  try {
    await largeRoom(report, hall);
  } finally {
    await hall.close();
  }
}
