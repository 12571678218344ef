import { contestHostRoutes } from "../contests/host-routes.ts";
import { deskRoutes } from "../desk/routes.ts";
import { rollsFileRoutes } from "../dice-lab/rolls.ts";
import { gatewaySockets } from "../push/gateway.ts";
import { reportRoutes } from "../reports/routes.ts";
import { serveInLambda } from "./services.ts";

export const handler = serveInLambda<"host">(
  { ...deskRoutes, ...contestHostRoutes, ...reportRoutes, ...rollsFileRoutes },
  gatewaySockets("host"),
);
