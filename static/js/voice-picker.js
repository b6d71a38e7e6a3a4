// Lets a teacher choose among this device's voices, and hear them.
import { hush, speakIn } from "./speech.js";
import { isNatural, pageLanguage, voicesFor, watchVoices } from "./voices.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const picker = () => /** @type {HTMLSelectElement} */ (byId("voice"));

/** The pupils' language as the form has it now, or else the teacher's own. */
function language() {
  const field = /** @type {HTMLSelectElement} */ (picker().form?.elements.namedItem("language"));
  return field.value || pageLanguage();
}

/** @returns {SpeechSynthesisVoice | undefined} */
function pickedVoice() {
  const name = picker().value;
  return voicesFor(language()).find((voice) => name === "" || voice.name === name);
}

/** @param {"absent" | "none" | "failed"} [trouble] */
function report(trouble) {
  const line = byId("voice-trouble");
  line.textContent = trouble ? line.getAttribute(`data-${trouble}`) : "";
}

function reportIfAbsent() {
  report(picker().value && !pickedVoice() ? "absent" : undefined);
}

/** Keeps the options that the server drew, and whichever is picked. */
function listVoices() {
  const select = picker();
  for (const option of select.querySelectorAll("option[data-here]")) {
    if (option !== select.selectedOptions[0]) option.remove();
  }
  const voices = voicesFor(language());
  for (const voice of voices.some(isNatural) ? voices.filter(isNatural) : voices) {
    let option = [...select.options].find((listed) => listed.value === voice.name);
    if (!option) {
      option = new Option(voice.name, voice.name);
      option.dataset.here = "";
      select.add(option);
    }
    if (!voice.localService) option.text = `${voice.name} (${select.dataset.online})`;
  }
  reportIfAbsent();
}

async function playSample() {
  const voice = pickedVoice();
  hush();
  if (!voice) return report(picker().value ? "absent" : "none");
  report();
  const unsaid = await speakIn([{ text: byId(`sample-${language()}`).dataset.text ?? "" }], voice);
  if (unsaid.length > 0) report("failed");
}

/** A teacher's pages are always loaded in full, so this runs once. */
export function watchVoicePicker() {
  if (!document.getElementById("voice-picker")) return;
  listVoices();
  watchVoices(listVoices);
  picker().form?.addEventListener("change", (event) => (event.target === picker() ? reportIfAbsent() : listVoices()));
  byId("hear").addEventListener("click", playSample);
}
