import type { LogLine } from "../core/log.ts";
import { sweep } from "../hall/sweep.ts";
import { gatewaySockets } from "../push/gateway.ts";
import { servicesFromEnvironment } from "./services.ts";

const services = servicesFromEnvironment(gatewaySockets());

export async function handler(_event?: unknown, context?: { awsRequestId: string }): Promise<void> {
  const log = (line: LogLine): void => services.log({ ...line, requestId: context?.awsRequestId });
  const { failed } = await sweep({ ...services, log });
  // A thrown error raises the alarm. The log already says which matches failed, and where.
  if (failed) throw Object.assign(new Error(`The sweep failed ${failed} times.`), { stack: "" });
}
