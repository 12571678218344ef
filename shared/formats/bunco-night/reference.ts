// What the OpenAPI document says of a Bunco night.

export const BUNCO_NIGHT_REFERENCE = {
  description: `\`party-bunco\` is a Bunco night for 4 to 48 people, in rounds at tables of four, which it opens itself.
    It takes \`sets\` of six rounds (1 by default), \`secondsPerMove\` (15) and \`realDice\`. A standing's \`score\` is rounds
    won. Leaving one of its matches turns on autoplay. With real dice, a result's \`winners\` are a team, \`[0, 2]\` or
    \`[1, 3]\`, and a short table has "Ghost 1", "Ghost 2" and so on. Whoever leaves a real table that has no result
    gives their seat to a ghost, and a latecomer takes a ghost's seat in the next round.`,
  contestFields: {
    party: "How far a Bunco night has come.",
    "party.target": "The face that scores in this round.",
    "party.bell": "It is true once the head table has finished this round, or the host has rung the bell.",
    "party.nextRoundAt": "When the next round starts. It is null unless the break between rounds is running.",
    "party.nextTables": "Between rounds, these are the names at each of the next round's tables, by seat.",
    "tables.buncos": "At a Bunco night, these are the Buncos, by seat.",
    "standings.buncos": "At a Bunco night, these are the player's Buncos. They break a tie in `score`.",
    "standings.points": "At a Bunco night, these are the points of the player's teams. They break a tie in `buncos`.",
    "standings.losses": "At a Bunco night, these are the rounds that the player lost.",
  },
};
