// Days and clock times in a room's zone, which is an IANA name such as "Europe/Berlin".

import { DAY, fromIsoTime, HOUR } from "./times.ts";

/** Leaves room for a day on which the clocks go back. */
export const LONGEST_DAY = 27 * HOUR;

/** The Swedish locale writes "2030-01-31 09:05:00", which sorts by time, and which spreadsheets read as a date. */
const clockIn = (timeZone: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "medium" });

export const timeIn = (timeZone: string, at: number): string => clockIn(timeZone).format(at);

/**
 * When a zone's clocks show a time such as "2030-01-31T09:05". Of a time that they show twice, it gives the second.
 * One that they skip is moved on by as much as they are.
 */
export function momentIn(timeZone: string, shown: string): number {
  const onClock = (time: string): number => fromIsoTime(`${time.replace(" ", "T")}Z`);
  const offsetAt = (at: number): number => onClock(timeIn(timeZone, at)) - Math.floor(at / 1000) * 1000;
  const wanted = onClock(shown);
  const later = offsetAt(wanted + DAY);
  return wanted - (offsetAt(wanted - later) === later ? later : offsetAt(wanted - DAY));
}

const dayOn = (clock: Intl.DateTimeFormat, at: number): string => clock.format(at).slice(0, "YYYY-MM-DD".length);

export const dayIn = (timeZone: string, at: number): string => dayOn(clockIn(timeZone), at);

export function isTimeZone(name: string): boolean {
  try {
    clockIn(name);
  } catch {
    return false;
  }
  // Some versions of Node also take an offset, such as "+01:00". A backup must open on all of them.
  return /^[a-z]/i.test(name);
}

/** When the calendar day after that of `at` begins. It is found by halving, since some days have no midnight. */
export function startOfNextDay(timeZone: string, at: number): number {
  const clock = clockIn(timeZone);
  const today = dayOn(clock, at);
  let [early, late] = [at, at + LONGEST_DAY];
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (dayOn(clock, middle) > today) late = middle;
    else early = middle;
  }
  return late;
}
