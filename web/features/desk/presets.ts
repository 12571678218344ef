/** Ready-made house rules, by the label of their button. A new room's desk opens at `firstSection`. */
export const PRESETS = {
  "A class": {
    rules: { betting: false, startingChips: 100, maxBid: 20, payout: "fair", topUp: 50, strictNames: true },
    summary: "No betting, and no rude names.",
    firstSection: "class-list",
  },
  "A club": {
    rules: { betting: true, startingChips: 100, maxBid: null, payout: "fair", topUp: 100, strictNames: false },
    summary: "Bids of any size, a daily top-up to 100, and any nickname.",
    firstSection: "getting-in",
  },
} as const;

export type PresetName = keyof typeof PRESETS;

export const PRESET_OPTIONS = (Object.keys(PRESETS) as PresetName[]).map((name) => [name, name] as const);
