let audio: AudioContext | undefined;

/** A browser lets a page make sounds only once a tap has called this. */
export function allowSounds(): void {
  audio ??= new AudioContext();
  audio.resume();
}

function strike(frequency: number, after: number, loudness: number): void {
  if (!audio) return;
  const start = audio.currentTime + after;
  const end = start + 1.6;
  const tone = new OscillatorNode(audio, { frequency });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}

export function bell(): void {
  for (const after of [0, 0.25, 0.5]) {
    strike(1320, after, 0.3);
    // An overtone that is out of tune is what makes it a bell.
    strike(1320 * 2.76, after, 0.1);
  }
}

export function fanfare(): void {
  for (const [note, frequency] of [523, 659, 784, 1047].entries()) strike(frequency, note * 0.12, 0.25);
}
