// What the OpenAPI document says of an assignment.

export const ASSIGNMENT_REFERENCE = {
  description: `\`assignment\` has every member play \`maxMatches\` matches of the one game in \`games\` before \`due\`. It needs
    those three, and also takes a \`note\`, and \`options\` in place of the game's usual ones.
    It is \`private\`, and \`playing\` at once. Nobody joins it, and only
    the host can take someone out. \`POST /api/matches\` with its \`contest\` opens a match with the house in any other
    seats. A standing's \`score\` is matches won. A game with scores that is played alone, such as Yacht, is never won, so
    look for its points in the report's \`results\` or in each player's history.`,
  contestFields: {
    notBegun:
      "In an assignment, these are the members in `unranked` who have opened no match. Only the host gets them.",
  },
};
