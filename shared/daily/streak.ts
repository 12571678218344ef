import { addDays } from "./days.ts";

/** How many days in a row a player has finished the daily, up to `day`, on which they scored `score`. */
export interface Streak {
  day: string;
  length: number;
  score: number;
}

/** A streak stands until a whole day has passed without a finished daily. */
export function streakOn(today: string, streak?: Streak): number {
  return streak && streak.day >= addDays(today, -1) ? streak.length : 0;
}

export function extendStreak(streak: Streak | undefined, day: string, score: number): Streak {
  return { day, length: streakOn(day, streak) + 1, score };
}
