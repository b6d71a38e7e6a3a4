// Which of the device's voices to use. Browsers list them in no useful order, and each in its own way.

/** @type {SpeechSynthesis | undefined} */
export const synthesis = window.speechSynthesis;

/** Apple's sound effects. Their names are translated, so these are also the English names in their addresses. */
const joke = /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;
/** Hard for a child to follow: eSpeak, which Firefox on Linux lists as speechd, and Apple's Eloquence and oldest voices. */
const robotic = /\b(eSpeak|speechd|Eloquence|Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|Fred|Junior|Kathy|Ralph)\b/i;
const refined = /\b(Natural|Neural|Premium|Enhanced)\b/i;

/** Firefox on Android has three letters for a language. @type {Record<string, string>} */
const twoLetters = { eng: "en", spa: "es", swa: "sw", fra: "fr", ara: "ar" };

/** Voices that are listed but would not speak, such as Android's for a language that is not installed. @type {Set<string>} */
const failed = new Set();

/** @param {SpeechSynthesisVoice} voice */
const describe = (voice) => `${voice.voiceURI} ${voice.name} ${voice.lang}`;

/** Turns "en_us" or "eng-US-f000" into "en-US". @param {SpeechSynthesisVoice} voice */
export function tagOf(voice) {
  const [language, region] = voice.lang.toLowerCase().split(/[-_]/);
  const short = twoLetters[language] ?? language;
  return region ? `${short}-${region.toUpperCase()}` : short;
}

/** @param {SpeechSynthesisVoice} voice */
export const isNatural = (voice) => !joke.test(describe(voice)) && !robotic.test(describe(voice));

/** Each quality counts for more than all those after it. @param {SpeechSynthesisVoice} voice */
function merit(voice) {
  const qualities = [
    !joke.test(describe(voice)),
    isNatural(voice),
    // A voice on the device works on poor wifi, and sends a child's words nowhere.
    voice.localService,
    navigator.languages.includes(tagOf(voice)),
    refined.test(describe(voice)),
    // Safari says this of every voice.
    voice.default,
  ];
  return qualities.reduce((sum, has) => 2 * sum + (has ? 1 : 0), 0);
}

export const allVoices = () => synthesis?.getVoices() ?? [];

/** The best comes first. @param {string} tag such as "en" or "pt-BR" */
export function voicesFor(tag) {
  const [language] = tag.split("-");
  const speakers = allVoices().filter((voice) => tagOf(voice).split("-")[0] === language && !failed.has(describe(voice)));
  return speakers.sort((a, b) => merit(b) - merit(a));
}

export const pageLanguage = () => document.documentElement.lang.split("-")[0];

/** The teacher's choice, if the device has it in the page's language, and otherwise the best. @returns {SpeechSynthesisVoice | undefined} */
export function pageVoice() {
  const voices = voicesFor(pageLanguage());
  return voices.find((voice) => voice.name === document.body.dataset.voice) ?? voices[0];
}

/** @param {SpeechSynthesisVoice} voice */
export function giveUpOn(voice) {
  failed.add(describe(voice));
}

/** Chrome's voices arrive late, and an online one works again once the network is back. @param {() => void} changed */
export function watchVoices(changed) {
  const tryAllAgain = () => {
    failed.clear();
    changed();
  };
  // Old Safari has no such event, and lists its voices at once.
  synthesis?.addEventListener?.("voiceschanged", tryAllAgain);
  addEventListener("online", () => failed.size > 0 && tryAllAgain());
}
