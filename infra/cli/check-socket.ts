import { once } from "node:events";
import { WebSocket } from "ws";
import { type Follow, SOCKET_PATH } from "../../shared/api/push.ts";

const TIMEOUT_MS = 15_000;

/** An answer shows that the handshake is forwarded, and that the socket's function may write and post. */
export async function followTheLobby(hall: URL): Promise<void> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const socket = new WebSocket(hall.origin.replace("http", "ws") + SOCKET_PATH);
  try {
    await once(socket, "open", { signal });
    socket.send(JSON.stringify({ follow: "lobby" } satisfies Follow));
    const answer = String((await once(socket, "message", { signal }))[0]);
    // A private hall's refusal has come the same way.
    if (!/"changed":"lobby"|"code":"members_only"/.test(answer)) throw new Error(`It answered ${answer.slice(0, 200)}`);
  } catch (error) {
    const cause = signal.aborted ? `No answer in ${TIMEOUT_MS / 1000} seconds` : (error as Error).message;
    throw new Error(`${SOCKET_PATH} does not work, so pages will poll. ${cause}.`);
  } finally {
    // Ending a handshake that is still under way is reported as an error.
    socket.on("error", () => {}).terminate();
  }
}
