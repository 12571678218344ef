const { randomUUID } = require("node:crypto");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./game.cjs");

/** A match on the server. A move is done when the server's new state arrives. */
exports.openMatch = async (server) => {
  const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client = Client({ game, numPlayers: 1, playerID: "0", matchID: randomUUID(), multiplayer, debug: false });
  let onState = () => {};
  client.subscribe((state) => state && onState(state));
  const reach = (stateId) =>
    new Promise((resolve) => {
      onState = (state) => state._stateID === stateId && resolve();
    });
  const synced = reach(0);
  client.start();
  await synced;

  let moves = 0;
  return {
    move() {
      const answered = reach(++moves);
      client.moves.roll();
      return answered;
    },
    close: () => client.stop(),
  };
};

exports.playInProcess = (moves) => {
  const client = Client({ game, numPlayers: 1, debug: false });
  client.start();
  for (let move = 0; move < moves; move++) client.moves.roll();
  if (client.getState()._stateID !== moves) throw new Error("The peer refused a move.");
  client.stop();
  return moves;
};
