// This is not in pig.ts, so that the page can offer the goals without loading the rules.
export const PIG_GOALS = [100, 50];
