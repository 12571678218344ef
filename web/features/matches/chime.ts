import { stored } from "../../client/storage.ts";
import { playerOnTurn } from "../../state/own-matches.ts";

export const chimeIsOn = stored("chime", false);

let audio: AudioContext | undefined;

function ring(): void {
  audio ??= new AudioContext();
  audio.resume();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.3, now).exponentialRampToValueAtTime(0.001, now + 0.6);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.6);
}

/** It rings at once: a browser lets a page make sounds only after one that a tap asked for. */
export function switchChime(on: boolean): void {
  chimeIsOn.value = on;
  if (on) ring();
}

export function chimeOnTurns(): void {
  playerOnTurn.subscribe((name) => {
    if (name && chimeIsOn.value && (document.hidden || !document.hasFocus())) ring();
  });
}
