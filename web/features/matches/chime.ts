import { useLayoutEffect } from "preact/hooks";
import { stored } from "../../client/storage.ts";
import { allowSound, playTone } from "../../client/tone.ts";
import { playerOnTurn } from "../../state/own-matches.ts";

export const chimeIsOn = stored("chime", false);

function ring(): void {
  allowSound();
  playTone(880, 0.3, 0.6);
}

/** Switching the chime on rings it at once, because browsers allow later sounds only after one that a tap started. */
export function switchChime(on: boolean): void {
  chimeIsOn.value = on;
  if (on) ring();
}

/** Rings whenever it becomes the turn of a player here while the page is in the background. */
export function useChimeOnTurns(): void {
  // A layout effect, since a hidden tab puts plain ones off.
  useLayoutEffect(
    () =>
      playerOnTurn.subscribe((name) => {
        if (name && chimeIsOn.value && (document.hidden || !document.hasFocus())) ring();
      }),
    [],
  );
}
