import { createSocketApi } from "../../functions/hall/api.ts";

/** Stands in for the gateway's side of the sockets. Give `sockets` to the hall, then `connect` to it. */
export function socketGateway() {
  const inboxes = new Map();
  let connections = 0;
  const sockets = {
    waitMs: 60_000,
    post: async (id, text) => inboxes.get(id)?.push(JSON.parse(text)) !== undefined,
    close: async (id) => void inboxes.delete(id),
  };

  function connect(hall) {
    const api = createSocketApi(hall.options);
    const id = `socket${++connections}=`;
    const inbox = [];
    inboxes.set(id, inbox);
    const deliver = (routeKey, body?) => api({ requestContext: { routeKey, connectionId: id, requestId: id }, body });
    /** What has come since the last look. */
    const received = () => inbox.splice(0);
    return {
      id,
      received,
      isOpen: () => inboxes.has(id),
      async send(message) {
        await deliver("$default", typeof message === "string" ? message : JSON.stringify(message));
        return received().at(-1);
      },
      /** Without a `$disconnect`. */
      vanish: () => inboxes.delete(id),
      disconnect: () => inboxes.delete(id) && deliver("$disconnect"),
    };
  }
  return { sockets, connect };
}
