const { FlatFile, Origins, Server } = require("boardgame.io/server");

const dir = process.argv[2];
const server = Server({
  games: [require("./game.cjs")],
  origins: [Origins.LOCALHOST],
  db: dir && new FlatFile({ dir }),
});
server.run({ port: { port: 0, host: "127.0.0.1" } }).then(({ appServer }) => {
  console.log(`http://127.0.0.1:${appServer.address().port}`);
});
