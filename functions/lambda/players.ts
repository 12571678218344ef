import { entranceRoutes } from "../account/entrance.ts";
import { accountRoutes } from "../account/routes.ts";
import { dailyBoardRoutes } from "../daily/board.ts";
import { diceChartRoutes } from "../dice-lab/counts.ts";
import { gatewaySockets } from "../push/gateway.ts";
import { requireDoorSetting } from "./environment.ts";
import { serveInLambda } from "./services.ts";

requireDoorSetting();

export const handler = serveInLambda<"players">(
  { ...entranceRoutes, ...accountRoutes, ...diceChartRoutes, ...dailyBoardRoutes },
  gatewaySockets(),
);
