import type { HouseRules } from "../../../shared/rooms/house-rules.ts";

interface Preset {
  label: string;
  rules: Omit<HouseRules, "games" | "membersOnly">;
  summary: string;
}

export const FOR_A_CLASS: Preset = {
  label: "A class",
  rules: { startingChips: 100, maxBid: 20, payout: "fair", topUp: 50, strictNames: true },
  summary: "Bids of up to 20 chips, a daily top-up to 50, and no rude names.",
};

const FOR_A_CLUB: Preset = {
  label: "A club",
  rules: { startingChips: 100, maxBid: null, payout: "fair", topUp: 100, strictNames: false },
  summary: "Bids of any size, a daily top-up to 100, and any nickname.",
};

export const PRESETS = [FOR_A_CLASS, FOR_A_CLUB];
