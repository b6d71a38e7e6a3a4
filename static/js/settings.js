// What stays on the device: the choices of speed and sound, and what has been shown once.

const speeds = { slow: 1.7, normal: 1, fast: 0.45 };
/** @type {Map<string, string>} */
const chosen = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return chosen.get(name) ?? localStorage.getItem(name);
  } catch {
    return null; // storage is blocked
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // The choice then lasts as long as the page.
  }
  showSettings();
}

function speed() {
  const name = recall("speed");
  return name === "slow" || name === "fast" ? name : "normal";
}

/** How much longer than normal everything takes. */
export const slowness = () => speeds[speed()];
/** @param {string} id a switch's button */
const isOn = (id) => recall(id) === "yes";
export const muted = () => isOn("mute");
/** A pupil has their teacher's setting, and a guest the device's. */
export const autoSpeech = () => !muted() && (document.body.dataset.speech ? document.body.dataset.speech === "on" : isOn("auto-speech"));
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {string} id */
export const toggle = (id) => remember(id, isOn(id) ? "no" : "yes");
export const nextSpeed = () => remember("speed", { normal: "fast", fast: "slow", slow: "normal" }[speed()]);

/** Whether this is the first time in a row that the device has met something. @param {string} event such as "7-batch-3" */
export function firstTime(event) {
  const kind = event.replace(/\d+/g, "");
  if (recall(kind) === event) return false;
  remember(kind, event);
  return true;
}

export function showSettings() {
  for (const id of ["mute", "auto-speech"]) document.getElementById(id)?.setAttribute("aria-pressed", String(isOn(id)));
  for (const label of document.querySelectorAll("[data-speed]")) {
    label.toggleAttribute("hidden", label.getAttribute("data-speed") !== speed());
  }
}
