import { setTimeout as sleep } from "node:timers/promises";
import { nameNumbered } from "../../support/hall.ts";
import { at, diceHall } from "../cli/command.ts";
import { openDevice } from "./device.ts";

const TIME_LIMIT_MS = 120_000;

async function until(holds) {
  for (const start = Date.now(); !holds(); await sleep(50)) {
    if (Date.now() - start > TIME_LIMIT_MS) throw new Error(`A screen is stuck, waiting for ${holds}`);
  }
}

/** Keeps `device.contest` up to date, with the reads that a contest's page makes: the list, the strip and the standings. */
async function watchContest(device, room, id, token) {
  function keepReading(topic, read) {
    device.followTopic({ ...topic, key: token }, (stamp) => read(stamp).catch((error) => device.note(error.message)));
    return read();
  }
  const player = device.current.value?.name;
  const read = (query) => device.call("GET /api/contests/{id}", { id, query, token });
  await Promise.all([
    keepReading({ follow: "contests", room }, () => device.call("GET /api/rooms/{id}/contests", { id: room, token })),
    player && keepReading({ follow: "contest", id }, (stamp) => read({ player, limit: 1, stamp })),
    keepReading({ follow: "contest", id }, async (stamp) => {
      const contest = await read({ stamp });
      if (device.contest?.status !== "finished") device.contest = contest;
    }),
  ]);
}

async function signIn(device, code) {
  device.followProfiles();
  const [{ token }] = await Promise.all([
    device.call("POST /api/sign-in", { body: { code } }),
    device.call("GET /api/hall"),
  ]);
  device.setReadingKeys([token], [token]);
  device.completeSignIn({ token, savedAs: "card" }, await device.call("GET /api/me", { token }));
}

async function playAMatch(device, id) {
  const { name, token } = device.current.value;
  const seated = await device.call("POST /api/contests/{id}/tables", { id, token, body: { game: "maxi", bid: 5 } });
  device.remember(seated, name);
  const feed = device.feedOf(seated.events.length === seated.seq ? seated : await device.readMatch(seated.id));
  const outbox = new device.Outbox(feed);
  outbox.refusal.subscribe((refusal) => refusal && device.note(refusal));
  feed.hold();
  for (;;) {
    await until(() => !device.isOpen(feed.match.value) || device.ownerOf(feed.match.value, feed.match.value.turn));
    if (!device.isOpen(feed.match.value)) return;
    await outbox.add(feed.match.value.legalMoves[0]);
  }
}

/**
 * A host and a class, each on a device of their own, who take every step in the same instant. Gives what any screen
 * would have shown as an error or as "not answering", and the standings that each screen ends with.
 */
export async function holdALesson(hall, size) {
  const troubles = [];
  const devices = Array.from({ length: size + 1 }, (_, number) => {
    const device = { ...openDevice(hall.url), note: (trouble) => troubles.push(`${number}: ${trouble}`) };
    device.connected.subscribe((answers) => answers || device.note("The hall is not answering."));
    return device;
  });
  try {
    await teach(hall, devices);
    return { troubles: [...troubles], results: devices.map(({ contest }) => contest.standings) };
  } finally {
    for (const device of devices) device.close();
  }
}

async function teach(hall, devices) {
  const [host, ...pupils] = devices;
  const token = (await diceHall(["host-key", ...at(hall)])).out.trim();
  const asHost = (route, id?, body = {}) => host.call(`POST /api/${route}`, { id, token, body });
  const { room } = await asHost("rooms", undefined, { title: "7B" });
  const { players } = await asHost("rooms/{id}/roster", room.id, {
    names: pupils.map((_, each) => nameNumbered(each)),
  });
  const { id } = await asHost("rooms/{id}/contests", room.id, { title: "Friday", format: "chips", games: ["maxi"] });

  await Promise.all(pupils.map((device, number) => signIn(device, players[number].code)));
  await Promise.all(devices.map((device) => watchContest(device, room.id, id, device.current.value?.token ?? token)));
  await asHost("contests/{id}/everyone", id);
  await asHost("contests/{id}/start", id);
  await until(() => pupils.every(({ contest }) => contest.status === "playing"));
  await Promise.all(pupils.map((device) => playAMatch(device, id)));
  await asHost("contests/{id}/end", id);
  await until(() => devices.every(({ contest }) => contest.status === "finished"));
}
