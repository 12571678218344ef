let audio: AudioContext | undefined;

/** Browsers keep a page silent until this has been called during a tap or a click. */
export function allowSound(): void {
  audio ??= new AudioContext();
  audio.resume();
}

/** Plays a tone that fades away over `seconds`, starting `delay` seconds from now. Silent before `allowSound`. */
export function playTone(frequency: number, loudness: number, seconds: number, delay = 0): void {
  if (!audio) return;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { frequency });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
