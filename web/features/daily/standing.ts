import { dayAt } from "../../../shared/daily/days.ts";
import { DAILY_GAME } from "../../../shared/daily/game.ts";
import { streakOn } from "../../../shared/daily/streak.ts";
import { counted } from "../../../shared/engine/words.ts";
import type { Profile } from "../../state/accounts.ts";
import { room } from "../../state/room.ts";

/** The room's present day, worked out with no request. */
export function dayFor(profile: Profile | null, now: number): ReturnType<typeof dayAt> {
  const [latest] = profile?.dailies ?? [];
  return dayAt(now, room.value.rules.timeZone, latest && { ...latest, endsAt: Date.parse(latest.endsAt) });
}

/** Where a player stands on a day. */
export interface DailyStanding {
  day: string;
  stage: "to play" | "playing" | "ranked" | "unranked";
  matchId?: string;
  score?: number;
  streak: number;
}

export function standingOn(day: string, profile: Profile): DailyStanding {
  const matchId = profile.dailies?.find((daily) => daily.day === day)?.matchId;
  const known = { day, matchId, streak: streakOn(day, profile.streak) };
  if (!matchId) return { ...known, stage: "to play" };
  if (profile.streak?.day === day) return { ...known, stage: "ranked", score: profile.streak.score };
  return { ...known, stage: profile.matchId === matchId ? "playing" : "unranked" };
}

/** Whether the player has neither finished the daily's game nor opened a daily, and so may not know the rules. */
export const isNewcomer = ({ records, dailies }: Profile): boolean =>
  !records[`${DAILY_GAME}-best`] && !dailies?.length;

/** One line for the home page. */
export function describeStanding({ stage, score = 0, streak }: DailyStanding): string {
  const days = counted(streak, "day");
  if (stage === "ranked") return `You scored ${score}. Streak: ${days}.`;
  if (stage === "playing") return "Finish it today to be ranked.";
  if (stage === "unranked") return "You are not ranked today.";
  return streak ? `Keep your streak of ${days}.` : "One go at Yacht each day.";
}

export const dateOf = (day: string): string =>
  new Date(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** It leaves out the boxes' points, which would tell others what the dice allow. */
export function resultToCopy({ day, score = 0, streak }: DailyStanding, place?: number): string {
  return [
    `Daily Yacht, ${dateOf(day)}`,
    `${counted(score, "point")}${place ? `, place ${place} so far` : ""}`,
    `Streak: ${counted(streak, "day")}`,
  ].join("\n");
}
