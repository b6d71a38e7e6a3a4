// Every sound is made on the spot, so that nothing is downloaded.
import { muted } from "./settings.js";

/** @typedef {{wave: OscillatorType, gap: number, ring: number, pitches: number[]}} Tune seconds between notes, seconds that each rings, and hertz */

/** @type {Record<string, Tune>} */
const tunes = {
  right: { wave: "sine", gap: 0.11, ring: 0.35, pitches: [659, 988] },
  wrong: { wave: "sine", gap: 0.14, ring: 0.2, pitches: [330, 294] },
  capture: { wave: "triangle", gap: 0.045, ring: 0.12, pitches: [1047, 880, 698, 587, 440, 880] },
  "extra-turn": { wave: "triangle", gap: 0.1, ring: 0.16, pitches: [523, 784, 523, 784] },
  discard: { wave: "sine", gap: 0.07, ring: 0.14, pitches: [587, 494, 392, 330] },
  "grand-slam": { wave: "triangle", gap: 0.12, ring: 0.16, pitches: [523, 659, 784, 523] },
  star: { wave: "sine", gap: 0.05, ring: 0.4, pitches: [1319, 1760, 2093] },
  win: { wave: "triangle", gap: 0.14, ring: 0.4, pitches: [523, 659, 784, 1047, 784, 1047] },
  end: { wave: "sine", gap: 0.18, ring: 0.45, pitches: [392, 440, 523] },
};
/** A star's tune is played as each star appears. */
const betweenRepeats = 0.3;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once the user has touched the page. */
export function allowSound() {
  const Context = window.AudioContext ?? /** @type {{webkitAudioContext?: typeof AudioContext}} */ (window).webkitAudioContext;
  if (!audio && Context) audio = new Context();
  void audio?.resume();
}

/** @param {OscillatorType} wave @param {number} pitch @param {number} delay @param {number} ring */
function playNote(wave, pitch, delay, ring) {
  if (!audio || muted()) return;
  const start = audio.currentTime + delay;
  const tone = audio.createOscillator();
  const volume = audio.createGain();
  tone.type = wave;
  tone.frequency.value = pitch;
  volume.gain.setValueAtTime(0.14, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
  tone.connect(volume);
  volume.connect(audio.destination);
  tone.start(start);
  tone.stop(start + ring + 0.01);
}

/** The click of a seed. @param {boolean} deep for a store */
export function click(deep) {
  playNote("triangle", (deep ? 420 : 760) * (0.94 + Math.random() * 0.12), 0, 0.07);
}

/** Plays the tune of that name, if there is one. @param {string} name */
export function playTune(name, times = 1) {
  const tune = tunes[name];
  if (!tune) return;
  for (let repeat = 0; repeat < times; repeat++) {
    tune.pitches.forEach((pitch, i) => playNote(tune.wave, pitch, repeat * betweenRepeats + i * tune.gap, tune.ring));
  }
}
