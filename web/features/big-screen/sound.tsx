import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { allowSounds, bell, fanfare } from "../contests/sounds.ts";

const soundIsOn = signal(false);

export function ringBell(): void {
  if (soundIsOn.value) bell();
}

export function playFanfare(): void {
  if (soundIsOn.value) fanfare();
}

/** A browser lets a page make sounds only after a click. It rings at once, which also tries the speakers. */
export function SoundSwitch(): JSX.Element {
  function toggle(): void {
    allowSounds();
    soundIsOn.value = !soundIsOn.value;
    ringBell();
  }
  return (
    <button type="button" class={soundIsOn.value ? undefined : "primary"} onClick={toggle}>
      {soundIsOn.value ? "Turn the sound off" : "Turn the sound on"}
    </button>
  );
}
