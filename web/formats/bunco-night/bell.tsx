// The bell on the big screen, and that screen's switch for sounds.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { allowSound } from "../../client/tone.ts";
import { playBell } from "./sounds.tsx";

/** Undefined until someone has chosen. A player's own switch is in sounds.tsx. */
export const bigScreenSoundIsOn = signal<boolean | undefined>(undefined);

/** Browsers allow sound only after a click. Switching it on rings the bell, which also tests the speakers. */
export function SoundButton(): JSX.Element {
  function toggle(): void {
    allowSound();
    bigScreenSoundIsOn.value = !bigScreenSoundIsOn.value;
    if (bigScreenSoundIsOn.value) playBell();
  }
  return (
    <button type="button" class={bigScreenSoundIsOn.value ? undefined : "primary"} onClick={toggle}>
      {bigScreenSoundIsOn.value ? "Turn the sound off" : "Turn the sound on"}
    </button>
  );
}

/** Sounds each round's bell once, unless it rang before the screen opened. */
export function useBellSound(round: number, hasRung: boolean): void {
  const lastRoundRung = useRef(hasRung ? round : 0);
  useEffect(() => {
    if (!hasRung || lastRoundRung.current === round) return;
    lastRoundRung.current = round;
    if (bigScreenSoundIsOn.value) playBell();
  }, [hasRung, round]);
}

export function SwingingBell(): JSX.Element {
  return (
    <svg class="big-screen-bell" viewBox="0 0 40 40" role="img" aria-label="The bell">
      <path d="M20 2a3 3 0 0 1 3 3c7 2 8 8 8 14s2 8 5 11v2H4v-2c3-3 5-5 5-11s1-12 8-14a3 3 0 0 1 3-3M15 34h10a5 5 0 0 1-10 0" />
    </svg>
  );
}
