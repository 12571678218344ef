import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { stored } from "../../client/storage.ts";
import { Check } from "../../ui/choice.tsx";
import { allowSounds, bell, fanfare } from "./sounds.ts";

const soundIsOn = stored("party-sound", true);
const OCCASIONS = {
  bell: { sound: bell, buzzes: [150, 100, 150, 100, 150] },
  bunco: { sound: fanfare, buzzes: [60, 60, 60, 60, 300] },
};

function announce(occasion: keyof typeof OCCASIONS): void {
  if (!soundIsOn.peek()) return;
  OCCASIONS[occasion].sound();
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(OCCASIONS[occasion].buzzes);
}

/** Sounds once for each new `mark`. The one that was there on arrival is old news. */
export function useAnnouncement(occasion: keyof typeof OCCASIONS, mark: string | undefined): void {
  const heard = useRef(new Set([mark])).current;
  useEffect(() => {
    if (mark && !heard.has(mark)) announce(occasion);
    heard.add(mark);
  }, [mark]);
}

/** While it is on the screen, any tap readies the sound. */
export function SoundSwitch(): JSX.Element {
  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive) allowSounds();
    addEventListener("click", allowSounds, true);
    return () => removeEventListener("click", allowSounds, true);
  }, []);
  function change(on: boolean): void {
    soundIsOn.value = on;
    announce("bell");
  }
  return (
    <Check checked={soundIsOn.value} onChange={change}>
      Sound and vibration for the bell and Buncos
    </Check>
  );
}
