import {
  ApiGatewayManagementApiClient,
  DeleteConnectionCommand,
  PostToConnectionCommand,
} from "@aws-sdk/client-apigatewaymanagementapi";
import type { Sockets } from "../core/services.ts";

/** Lambda freezes a function when it returns, so a request waits this long for its posts. */
const WAIT_MS = 250;

/** False if the socket has closed, or has not opened yet. */
async function reached(call: Promise<unknown>): Promise<boolean> {
  try {
    await call;
    return true;
  } catch (error) {
    if ((error as Error).name === "GoneException") return false;
    throw error;
  }
}

/** The sockets of the API Gateway stage that the function's variables name. */
export function gatewaySockets(): Sockets {
  const endpoint = process.env.SOCKETS_URL;
  if (!endpoint) throw new Error("The variable SOCKETS_URL is not set.");
  let made: ApiGatewayManagementApiClient | undefined;
  // The client is made at the first post, so that it does not slow a cold start.
  function client(): ApiGatewayManagementApiClient {
    made ??= new ApiGatewayManagementApiClient({
      endpoint,
      // A follower makes up for a lost message, and a retry would hold up the move.
      maxAttempts: 1,
      requestHandler: { requestTimeout: 2000, throwOnRequestTimeout: true },
    });
    return made;
  }
  return {
    waitMs: WAIT_MS,
    post: (ConnectionId, Data) => reached(client().send(new PostToConnectionCommand({ ConnectionId, Data }))),
    close: async (ConnectionId) => void (await reached(client().send(new DeleteConnectionCommand({ ConnectionId })))),
  };
}
