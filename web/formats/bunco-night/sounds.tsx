import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { stored } from "../../client/storage.ts";
import { allowSound, playTone } from "../../client/tone.ts";
import { Check } from "../../ui/choice.tsx";

const FADE_SECONDS = 1.6;

export function playBell(): void {
  for (const delay of [0, 0.25, 0.5]) {
    playTone(1320, 0.3, FADE_SECONDS, delay);
    // An overtone that is out of tune makes it sound like a bell.
    playTone(1320 * 2.76, 0.1, FADE_SECONDS, delay);
  }
}

export function playFanfare(): void {
  for (const [note, frequency] of [523, 659, 784, 1047].entries()) playTone(frequency, 0.25, FADE_SECONDS, note * 0.12);
}

const soundIsOn = stored("party-sound", true);
const ALERTS = {
  bell: { play: playBell, vibration: [150, 100, 150, 100, 150] },
  bunco: { play: playFanfare, vibration: [60, 60, 60, 60, 300] },
};

function alertPlayer(kind: keyof typeof ALERTS): void {
  if (!soundIsOn.peek()) return;
  ALERTS[kind].play();
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ALERTS[kind].vibration);
}

/** Sounds and vibrates once for each new `eventId`, except the one that was there when the screen opened. */
export function useSoundAlert(kind: keyof typeof ALERTS, eventId: string | undefined): void {
  const heard = useRef(new Set([eventId])).current;
  useEffect(() => {
    if (eventId && !heard.has(eventId)) alertPlayer(kind);
    heard.add(eventId);
  }, [eventId]);
}

/** The player's switch for sounds. While it is on the screen, any tap gets the browser's permission to play them. */
export function SoundSwitch(): JSX.Element {
  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive) allowSound();
    addEventListener("click", allowSound, true);
    return () => removeEventListener("click", allowSound, true);
  }, []);
  function change(on: boolean): void {
    soundIsOn.value = on;
    alertPlayer("bell");
  }
  return (
    <Check checked={soundIsOn.value} onChange={change}>
      Sound and vibration for the bell and Buncos
    </Check>
  );
}
