// What the OpenAPI document says of the races.

export const CHIPS_RACE_REFERENCE = {
  description: `\`chips\` is a race in which players open their own tables, and bid from equal purses. It takes \`minutes\`
    (10 by default), \`chips\` (100), \`maxMatches\`, \`secondsPerMove\` and, with one game, \`options\`. A standing's \`score\`
    is the purse.`,
};

export const WINS_RACE_REFERENCE = {
  description: `\`wins\` is a race in which players open their own tables, and nobody bids. It takes \`minutes\` (10 by
    default), \`maxMatches\` (10), \`secondsPerMove\` and, with one game, \`options\`. A standing's \`score\` is matches won.`,
};
