import { execFileSync } from "node:child_process";
import { serveFolder } from "../../infra/local/storage.ts";
import { newPlayer } from "../../shared/players/player.ts";
import { nameNumbered, START } from "../support/hall.ts";
import { save } from "../support/store.ts";
import { call, mediansInTurn, newFolder, startHall, timed } from "./measure.ts";

async function hallOf(size) {
  const folder = newFolder();
  const { store, close } = await serveFolder(folder, false);
  for (let first = 0; first < size; first += 100) {
    const player = (number) => ({
      ...newPlayer(nameNumbered(number), "k".repeat(43), START + number),
      chips: (number * 7919) % 1000,
    });
    await save(
      store,
      Array.from({ length: 100 }, (_, offset) => ({ before: null, after: player(first + offset) })),
    );
  }
  close();
  return { size, ...(await startHall(folder)) };
}

/** The same work for a hall of any size, spread over all of its players. */
async function megabytesAfterUse({ url, pid, size }) {
  for (let step = 0, cursor = null; step < 1000; step++) {
    await call(`${url}/api/players/${nameNumbered((step * 7919) % size)}`);
    cursor = (await call(`${url}/api/leaderboard?limit=100${cursor ? `&cursor=${cursor}` : ""}`)).nextCursor;
  }
  return Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1024;
}

export async function atScale(report) {
  const [small, medium, large] = [await hallOf(1000), await hallOf(10_000), await hallOf(100_000)];
  const memory = await mediansInTurn({
    medium: () => megabytesAfterUse(medium),
    large: () => megabytesAfterUse(large),
  });
  await megabytesAfterUse(small);
  const page =
    ({ url }, query = "") =>
    () =>
      timed(() => call(`${url}/api/leaderboard?${query}`));
  const time = await mediansInTurn({ small: page(small), large: page(large) }, 501);
  const lastPlayer = `around=${nameNumbered(0)}`;
  const deep = await mediansInTurn({ medium: page(medium, lastPlayer), large: page(large, lastPlayer) });
  report.ratio("A leaderboard page at 100,000 players against 1,000, ms", time.large, time.small, { atMost: 1.2 });
  report.ratio("A rank near the bottom at 100,000 against 10,000, ms", deep.large, deep.medium);
  report.ratio("Memory at 100,000 players against 10,000, MB", memory.large, memory.medium, { atMost: 1.5 });
  for (const hall of [small, medium, large]) await hall.stop();
}
