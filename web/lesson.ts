import { signal } from "@preact/signals";
import { LESSON_IDLE_MINUTES } from "../shared/hall/codes.ts";
import { roomOf } from "../shared/hall/house-rules.ts";
import { eraseRoomValues, type Lesson, lesson, lessonAccounts, removeAccount } from "./keyring.ts";
import { onWake } from "./wake.ts";

// A sign-in by card ends when the hall's last tab closes, or when nobody has touched the page for a while.

const IDLE_MS = LESSON_IDLE_MINUTES * 60_000;
const CHECK_MS = 15_000;

/** The page has signed someone out for being idle, and nobody has signed in since. */
export const lessonRanOut = signal(false);

function endIfIdle(): void {
  const { accounts, activeAt } = lesson.value;
  if (!accounts.length || Date.now() - activeAt < IDLE_MS) return;
  accounts.forEach(removeAccount);
  lessonRanOut.value = true;
}

function noteTouch(): void {
  // A device that was asleep has run no timer.
  endIfIdle();
  const { accounts, activeAt } = lesson.value;
  if (accounts.length && Date.now() - activeAt > CHECK_MS) lesson.value = { accounts, activeAt: Date.now() };
}

/** Scanning a QR code opens a new tab. So each tab tells the others of a change, and a new one asks them. */
function shareBetweenTabs(): void {
  const tabs = new BroadcastChannel("lesson");
  let latest = lesson.value;
  lesson.subscribe((now) => now === latest || tabs.postMessage(now));
  tabs.onmessage = ({ data }: MessageEvent<Lesson | null>) => {
    endIfIdle();
    if (!data) return lessonAccounts.value.length && tabs.postMessage(lesson.value);
    const before = lessonAccounts.value;
    for (const gone of before.filter(({ token }) => !data.accounts.some((each) => each.token === token)))
      eraseRoomValues(roomOf(gone), gone.name);
    latest = JSON.stringify(data.accounts) === JSON.stringify(before) ? { ...data, accounts: before } : data;
    lesson.value = latest;
  };
  tabs.postMessage(null);
}

export function keepLesson(): void {
  endIfIdle();
  shareBetweenTabs();
  setInterval(endIfIdle, CHECK_MS);
  onWake(endIfIdle);
  for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, noteTouch, { capture: true });
}
