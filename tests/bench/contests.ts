import { createContest, startContest } from "../../functions/contests/hosting.ts";
import { entrantWrite } from "../../functions/contests/store.ts";
import { createServices } from "../../functions/hall/services.ts";
import { playerWrites } from "../../functions/players/store.ts";
import { findRoom } from "../../functions/rooms/store.ts";
import { serveFolder } from "../../infra/local/storage.ts";
import { newEntrant } from "../../shared/contests/entrant.ts";
import { newPlayer } from "../../shared/players/player.ts";
import { GAMES } from "../support/games.ts";
import { nameNumbered, START } from "../support/hall.ts";
import { call, mediansInTurn, newFolder, startHall, timed } from "./measure.ts";

/** A running contest in which everyone has played. Gives its id. */
async function contestOf(services, size, firstNumber) {
  const room = await findRoom(services.store, "main");
  const proposal = { title: "Friday", format: "chips", minutes: 600 };
  const contest = await createContest(services, room, proposal, String(size).padStart(32, "0"));
  for (let number = firstNumber; number < firstNumber + size; number++) {
    const player = newPlayer(nameNumbered(number), "k".repeat(43), START);
    const row = { ...newEntrant(contest, player), played: 1, score: (number * 7919) % 1000 };
    await services.store.write([
      ...playerWrites({ before: null, after: player }),
      entrantWrite({ before: null, after: row }),
    ]);
  }
  return (await startContest(services, contest, room)).id;
}

export async function readingContests(report) {
  const folder = newFolder();
  const { store, close } = await serveFolder(folder, false);
  const services = createServices({ store, games: GAMES });
  const [small, large] = [await contestOf(services, 100, 0), await contestOf(services, 500, 100)];
  close();

  const { url, stop } = await startHall(folder);
  const read = (id) => () => timed(() => call(`${url}/api/contests/${id}`));
  const time = await mediansInTurn({ small: read(small), large: read(large) }, 101);
  report.ratio("Reading a contest of 500 against one of 100, ms", time.large, time.small, { atMost: 2 });
  await stop();
}
