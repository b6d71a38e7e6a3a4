// The click of a seed, made on the spot so that nothing is downloaded.
import { muted } from "./settings.js";

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once the user has touched the page. */
export function allowSound() {
  if (!audio && "AudioContext" in window) audio = new AudioContext();
  void audio?.resume();
}

/** @param {boolean} deep for a store */
export function click(deep) {
  if (!audio || muted()) return;
  const now = audio.currentTime;
  const tone = audio.createOscillator();
  const volume = audio.createGain();
  tone.type = "triangle";
  tone.frequency.value = (deep ? 420 : 760) * (0.94 + Math.random() * 0.12);
  volume.gain.setValueAtTime(0.14, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.07);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.08);
}
