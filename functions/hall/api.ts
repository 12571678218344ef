import { admit } from "../access/admission.ts";
import { entranceRoutes } from "../account/entrance.ts";
import { accountRoutes } from "../account/routes.ts";
import { contestHostRoutes } from "../contests/host-routes.ts";
import { contestRoutes } from "../contests/routes.ts";
import { dailyBoardRoutes } from "../daily/board.ts";
import { dailyMatchRoutes } from "../daily/opening.ts";
import { deskRoutes } from "../desk/routes.ts";
import { diceChartRoutes } from "../dice-lab/counts.ts";
import { rollsFileRoutes } from "../dice-lab/rolls.ts";
import type { Api, Handlers } from "../http/serve.ts";
import { serve } from "../http/serve.ts";
import { matchRoutes } from "../matches/routes.ts";
import { leaderboardRoutes } from "../players/leaderboard.ts";
import { reportRoutes } from "../reports/routes.ts";
import type { SocketApi } from "../sockets/serve.ts";
import { serveSockets } from "../sockets/serve.ts";
import { catalogueRoutes } from "./catalogue.ts";
import type { ServiceOptions } from "./services.ts";
import { createServices } from "./services.ts";

const ALL_ROUTES: Handlers = {
  ...accountRoutes,
  ...catalogueRoutes,
  ...contestHostRoutes,
  ...contestRoutes,
  ...dailyBoardRoutes,
  ...dailyMatchRoutes,
  ...deskRoutes,
  ...diceChartRoutes,
  ...entranceRoutes,
  ...leaderboardRoutes,
  ...matchRoutes,
  ...reportRoutes,
  ...rollsFileRoutes,
};

/** Every route in one handler, for a hall on one machine. On AWS they are divided among the entries in `lambda/`. */
export function createApi(options: ServiceOptions): Api {
  return serve(ALL_ROUTES, createServices(options), { admit });
}

export function createSocketApi(options: ServiceOptions): SocketApi {
  return serveSockets(createServices(options));
}
