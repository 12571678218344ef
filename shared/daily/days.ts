// The daily's calendar. A day is a date such as "2030-01-31", so days sort as text.

import { dayIn, startOfNextDay } from "../core/time-zones.ts";
import { DAY, fromIsoTime, isoTime } from "../core/times.ts";

export interface Day {
  day: string;
  endsAt: number;
}

export function addDays(day: string, count: number): string {
  return isoTime(fromIsoTime(`${day}T00:00Z`) + count * DAY).slice(0, day.length);
}

/**
 * The daily's day at `now`. `latest` is the last day on which a daily was opened. That day keeps its end and never
 * comes again, so a change of time zone neither reveals its seed early nor gives anyone a second go.
 */
export function dayAt(now: number, timeZone: string | null | undefined, latest?: Day): Day {
  if (latest && now < latest.endsAt) return { day: latest.day, endsAt: latest.endsAt };
  const zone = timeZone ?? "UTC";
  let start = now;
  while (latest && dayIn(zone, start) <= latest.day) start = startOfNextDay(zone, start);
  return { day: dayIn(zone, start), endsAt: startOfNextDay(zone, start) };
}
