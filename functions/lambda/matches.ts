import { contestRoutes } from "../contests/routes.ts";
import { dailyMatchRoutes } from "../daily/opening.ts";
import { matchRoutes } from "../matches/routes.ts";
import { gatewaySockets } from "../push/gateway.ts";
import { serveInLambda } from "./services.ts";

export const handler = serveInLambda<"matches">(
  { ...matchRoutes, ...contestRoutes, ...dailyMatchRoutes },
  gatewaySockets(),
);
