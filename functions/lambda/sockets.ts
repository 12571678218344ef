import { gatewaySockets } from "../push/gateway.ts";
import { serveSockets } from "../sockets/serve.ts";
import { servicesFromEnvironment } from "./services.ts";

export const handler = serveSockets(servicesFromEnvironment(gatewaySockets()));
