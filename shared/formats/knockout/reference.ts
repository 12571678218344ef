// What the OpenAPI document says of a knockout.

export const KNOCKOUT_REFERENCE = {
  description: `\`knockout\` is for 2 to 128 people, in rounds at tables of two, which it opens itself. It takes one game
    that two can play in \`games\`, and \`options\`, \`secondsPerMove\` (30 by default) and \`realDice\`. A standing's \`score\`
    is matches won. If the hall is started without the game, the knockout waits for it, and the host can still end it.
    With real dice, a result's \`winners\` are \`[0]\` or \`[1]\`. Whoever leaves a real table that has no result concedes,
    and that cannot be corrected.`,
  contestFields: {
    bracket: "How far a knockout has come.",
    "bracket.nextRoundAt": "When the next round starts. It is null unless the break between rounds is running.",
    "bracket.pairings":
      "The pairings, by round. The winners of pairings 2n and 2n + 1 meet in the next round's pairing n.",
    "bracket.pairings.names": "The two sides. Null stands for nobody, or for someone who is not known yet.",
    "bracket.pairings.tables": `The numbers of its tables in its round. A bye has none. A drawn match gets a further table,
      and so does a match that is damaged or whose game fails.`,
    "bracket.pairings.winner": "An index into `names`, or null.",
    "bracket.pairings.outcome": `It is null until the pairing is decided. A match was \`won\`, or its loser \`left\` or was
      \`absent\`. A \`bye\` or a \`walkover\` had no opponent. After ten matches without a winner, the \`draw\` decides.
      A \`gap\` has nobody to go through.`,
    "bracket.stillIn": "Those who have neither lost nor left.",
    "standings.reached": "In a knockout, this is the round that the player came to, or one more for the champion.",
  },
};
