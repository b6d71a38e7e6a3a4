// Says things aloud, and notices when the device does not.
import { westernDigits } from "./digits.js";
import { clearNotice, showNotice } from "./notice.js";
import { recall, remember } from "./settings.js";
import { allVoices, giveUpOn, pageLanguage, pageVoice, synthesis, tagOf, watchVoices } from "./voices.js";

/** @typedef {{text: string, part?: Element}} Line some words, and what to light up while they are said */

const voicesArriveWithin = 1500;
const speechBeginsWithin = 800;
/** Errors that are no fault of the voice. */
const notTheVoice = ["canceled", "interrupted", "not-allowed", "audio-busy", "audio-hardware"];

/** Rises with every hush, so that words that were waiting are dropped. */
let turn = 0;
/** The last turn in which speech began, if any has since the last full load. @type {number | undefined} */
let begunIn;
/** Speech was wanted, and has not begun. */
let stalled = false;
/** The browser has dropped speech, and will until it is tapped. */
let dropping = false;
/** A tap has asked for speech since any was last heard. */
let askedInVain = false;
/** What could not be said for want of a voice. @type {Line[]} */
let unsaid = [];

const voicesArrived = new Promise((resolve) => {
  watchVoices(() => pageVoice() && resolve(undefined));
  setTimeout(resolve, voicesArriveWithin);
});

const noVoiceKey = () => `no-voice-${pageLanguage()}`;
const saidThereIsNoVoice = () => recall(noVoiceKey()) === "yes";
/** An empty list may only be late. */
const voicesMayYetCome = () => synthesis !== undefined && allVoices().length === 0;

/** Whether to offer speech. It is not, once the lack of a voice is certain and has been explained. */
export const canSpeak = () => pageVoice() !== undefined || voicesMayYetCome() || !saidThereIsNoVoice();
/** Whether speech that has not begun may yet be started by a tap. */
export const needsATap = () => (stalled || begunIn === undefined) && !askedInVain;

/** The speaker grows, to ask for the tap that the browser is waiting for. @param {boolean} now */
function setStalled(now) {
  stalled = now;
  document.getElementById("speak")?.classList.toggle("wanted", now);
}

export function hush() {
  turn++;
  unsaid = [];
  synthesis?.cancel();
  setStalled(false);
  document.querySelector(".spoken")?.classList.remove("spoken");
}

/** Call this during a tap. An iPad speaks by itself only once it has been told to speak in one. */
export function allowSpeech() {
  dropping = false;
  if (begunIn === undefined) synthesis?.speak(new SpeechSynthesisUtterance(""));
}

function noteSpeechBegun() {
  begunIn = turn;
  dropping = false;
  askedInVain = false;
  setStalled(false);
  if (saidThereIsNoVoice()) remember(noVoiceKey(), "no");
}

/** Every voice reads Western digits in its own language. The marks that keep words in order are not for reading. @param {string} text */
const speakable = (text) => westernDigits(text).replace(/[\u200e\u200f\u2066-\u2069]/g, "");

/** @param {Line} line @param {SpeechSynthesisVoice} voice @returns {Promise<boolean>} whether the voice failed */
function say({ text, part }, voice) {
  const mine = turn;
  return new Promise((resolve) => {
    const speech = Object.assign(new SpeechSynthesisUtterance(speakable(text)), { voice, lang: tagOf(voice), rate: 0.9 });
    speech.onstart = () => {
      if (mine !== turn) return;
      part?.classList.add("spoken");
      part?.scrollIntoView({ block: "nearest" });
      noteSpeechBegun();
    };
    speech.onend = speech.onerror = (/** @type {Event & {error?: string}} */ { error }) => {
      if (mine === turn) part?.classList.remove("spoken");
      if (mine === turn && error === "not-allowed") setStalled(true);
      resolve(error !== undefined && !notTheVoice.includes(error));
    };
    synthesis?.speak(speech);
  });
}

/** An iPad that wants a tap drops speech with no event at all. @returns {Promise<boolean[]>} settles only for speech that was dropped or hushed */
function watchForSilence() {
  const mine = turn;
  // A move that is counted aloud must not wait for every seed.
  const patience = dropping ? 0 : speechBeginsWithin;
  return new Promise((resolve) => {
    setTimeout(() => {
      if (mine !== turn) return resolve([]);
      if (begunIn === mine) return;
      setStalled(true);
      dropping = !synthesis?.speaking && !synthesis?.pending;
      if (dropping) resolve([]);
    }, patience);
  });
}

/** Says some lines in one voice, in place of any others. @param {Line[]} lines @param {SpeechSynthesisVoice} voice @returns {Promise<Line[]>} those at which it failed */
export async function speakIn(lines, voice) {
  hush();
  const mine = turn;
  const failures = await Promise.race([Promise.all(lines.map((line) => say(line, voice))), watchForSilence()]);
  return mine === turn ? lines.filter((_, i) => failures[i]) : [];
}

/** @param {Line[]} lines @param {boolean} asked */
function doWithoutAVoice(lines, asked) {
  hush();
  unsaid = lines;
  const explained = saidThereIsNoVoice();
  if (!asked && !explained && voicesMayYetCome()) return setStalled(true);
  remember(noVoiceKey(), "yes");
  if (asked || !explained) showNotice("no-voice");
  document.dispatchEvent(new Event("voices"));
}

/** Says some lines in place of any others. @param {Line[]} lines @param {boolean} [asked] by a tap, which always gets an answer */
export async function speak(lines, asked = false) {
  let left = lines.filter((line) => line.text);
  if (asked) askedInVain = true;
  hush();
  const mine = turn;
  if (!pageVoice()) await voicesArrived;
  if (mine !== turn) return;
  while (left.length > 0) {
    const voice = pageVoice();
    if (!voice) return doWithoutAVoice(left, asked);
    left = await speakIn(left, voice);
    if (left.length > 0) giveUpOn(voice);
  }
}

watchVoices(() => {
  document.dispatchEvent(new Event("voices"));
  if (!pageVoice() || unsaid.length === 0) return;
  if (document.querySelector("#notice .no-voice")) clearNotice();
  void speak(unsaid);
});
