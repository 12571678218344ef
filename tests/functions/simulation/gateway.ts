/** A socket gateway whose posts are lost, late, repeated, refused or never answered, as `strikes` decides. */
export function unreliableGateway(strikes) {
  const inboxes = new Map();
  const { promise: calm, release } = released();
  let connections = 0;
  let heldBack = [];
  let isCalm = false;

  async function post(id, text) {
    const inbox = inboxes.get(id);
    if (!inbox) return false;
    const deliver = () => inbox.push(JSON.parse(text));
    if (!isCalm && strikes("hangingPost", 0.04)) await calm;
    if (strikes("failedPost", 0.05)) throw new Error("The gateway refused the post.");
    if (strikes("lostPost", 0.05)) return true;
    if (strikes("latePost", 0.05)) return heldBack.push(deliver) > 0;
    if (strikes("repeatedPost", 0.05)) deliver();
    for (const each of [deliver, ...heldBack]) each();
    heldBack = [];
    return true;
  }

  return {
    sockets: { waitMs: 20, post, close: async (id) => void inboxes.delete(id) },
    open() {
      const socket = { id: `socket${++connections}=`, inbox: [] };
      inboxes.set(socket.id, socket.inbox);
      return socket;
    },
    /** True if the hall is to be told. */
    close: ({ id }) => inboxes.delete(id) && !strikes("lostDisconnect", 0.4),
    /** Until now a hanging post has hung, so no request can have waited for one. */
    endHangs() {
      isCalm = true;
      release();
    },
  };
}

function released() {
  let release = () => {};
  const promise = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { promise, release };
}
