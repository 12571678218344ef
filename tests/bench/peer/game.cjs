// One seat and one die: as little work for the peer as a move can be.
module.exports = {
  name: "one-die",
  setup: () => ({ face: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, random }) {
      G.face = random.D6();
    },
  },
};
