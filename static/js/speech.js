// The device's voice.
import { showNotice } from "./notice.js";
import { recall, remember } from "./settings.js";

/** @typedef {{text: string, part?: Element}} Line some words, and what to light up while they are said */

/** @type {SpeechSynthesis | undefined} */
const speaker = window.speechSynthesis;
const language = () => document.documentElement.lang.split("-")[0];
const voicesLoadWithin = 1500;
/** Rises with every hush, so that words that were waiting for a voice are dropped. */
let turn = 0;

/** A voice on the device works on poor wifi, and sends a child's words nowhere. */
function bestVoice() {
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) => 4 * Number(voice.localService) + 2 * Number(navigator.languages.includes(voice.lang.replace("_", "-"))) + Number(voice.default);
  return speaker?.getVoices().filter((voice) => voice.lang.toLowerCase().split(/[-_]/)[0] === language()).sort((a, b) => merit(b) - merit(a))[0];
}

const voicesLoaded = new Promise((resolve) => {
  if (!speaker || speaker.getVoices().length > 0) return resolve(undefined);
  speaker.addEventListener?.("voiceschanged", resolve);
  setTimeout(resolve, voicesLoadWithin);
});

const saidThereIsNoVoice = () => recall(`no-voice-${language()}`) === "yes";

/** Whether to offer speech. Once the lack of a voice has been explained, it is not offered. */
export const canSpeak = () => bestVoice() !== undefined || !saidThereIsNoVoice();
export const speaking = () => speaker?.speaking === true;

export function hush() {
  turn++;
  speaker?.cancel();
  document.querySelector(".spoken")?.classList.remove("spoken");
}

/** Some browsers speak by themselves only once they have spoken in answer to a tap. */
export function allowSpeech() {
  if (!speaking() && bestVoice()) speaker?.speak(new SpeechSynthesisUtterance(""));
}

/** @param {Line} line @param {SpeechSynthesisVoice} voice @returns {Promise<void>} */
function say({ text, part }, voice) {
  return new Promise((resolve) => {
    const speech = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 });
    speech.onstart = () => {
      part?.classList.add("spoken");
      part?.scrollIntoView({ block: "nearest" });
    };
    speech.onend = speech.onerror = (/** @type {Event & {error?: string}} */ event) => {
      part?.classList.remove("spoken");
      // The browser wants a tap first, so the button asks for one.
      if (event.error === "not-allowed") document.getElementById("speak")?.classList.add("wanted");
      resolve();
    };
    speaker?.speak(speech);
  });
}

/** Says some lines in place of any others. @param {Line[]} lines */
export async function speak(lines) {
  hush();
  const mine = turn;
  if (!bestVoice()) await voicesLoaded;
  if (mine !== turn) return;
  const voice = bestVoice();
  if (voice) {
    await Promise.all(lines.filter((line) => line.text).map((line) => say(line, voice)));
  } else if (!saidThereIsNoVoice()) {
    remember(`no-voice-${language()}`, "yes");
    showNotice("no-voice");
  }
}
