import { signal } from "@preact/signals";
import { MINUTE } from "../../shared/core/times.ts";
import { LESSON_IDLE_MINUTES } from "../../shared/rooms/codes.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { IN_TAB, stored } from "../client/storage.ts";
import { onWake } from "../client/wake.ts";
import {
  type Account,
  cardsInTab,
  cardWasUsed,
  endLesson,
  eraseRoomValues,
  keySuffix,
  lesson,
  lessonAccounts,
  touchedAt,
} from "./keyring.ts";

// A sign-in by card ends when the hall's last tab closes, or when nobody has touched the page for a while.

const IDLE_MS = LESSON_IDLE_MINUTES * MINUTE;
const CHECK_MS = 15_000;
/** A page that starts loading within this time of the last one's closing counts as a reload. */
const RELOAD_MS = 1000;

/** The page has signed someone out for being idle, and nobody has signed in since. */
export const lessonRanOut = signal(false);

const leftAt = stored("left-at", 0, IN_TAB);

function endIfIdle(): void {
  if (Date.now() - touchedAt.value < IDLE_MS) return;
  if (lessonAccounts.value.length) lessonRanOut.value = true;
  endLesson();
}

function noteTouch(): void {
  // Timers do not run while a device sleeps, so the idle limit may have passed unnoticed.
  endIfIdle();
  if (lessonAccounts.value.length && Date.now() - touchedAt.value > CHECK_MS) touchedAt.value = Date.now();
}

function forget(ended: Account[]): void {
  for (const account of ended) eraseRoomValues(roomOf(account), account);
  if (ended.length) cardsInTab.value = cardsInTab.value.filter((each) => !ended.includes(each));
}

/** Forgets the tab's cards unless this load is a reload, because a browser can reopen a closed tab with its storage. */
function forgetIfRestored(): void {
  if (Date.now() - performance.now() > leftAt.value + RELOAD_MS) forget(cardsInTab.value);
  addEventListener("pagehide", () => {
    leftAt.value = Date.now();
  });
}

/** Lets a new tab, such as one opened by scanning a QR code, get the lesson's keys from the other tabs. */
function shareBetweenTabs(): void {
  const tabs = new BroadcastChannel("lesson");
  const missing = (): string[] =>
    lesson.value.marks.filter((mark) => !cardsInTab.value.some(({ token }) => keySuffix(token) === mark));
  lesson.subscribe(() => missing().length && tabs.postMessage("ask"));
  tabs.onmessage = ({ data }: MessageEvent<"ask" | Account[]>) => {
    endIfIdle();
    if (data === "ask") return tabs.postMessage(lessonAccounts.value);
    const wanted = data.filter(({ token }) => missing().includes(keySuffix(token)));
    if (!wanted.length) return;
    cardWasUsed.value = true;
    cardsInTab.value = [...cardsInTab.value, ...wanted];
  };
}

export function keepLesson(): void {
  forgetIfRestored();
  endIfIdle();
  lesson.subscribe(() => forget(cardsInTab.value.filter((each) => !lessonAccounts.value.includes(each))));
  setInterval(endIfIdle, CHECK_MS);
  onWake(endIfIdle);
  for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, noteTouch, { capture: true });
  try {
    shareBetweenTabs();
  } catch {
    // A browser that forbids storage may forbid `BroadcastChannel` too. Each tab then signs in by itself.
  }
}
