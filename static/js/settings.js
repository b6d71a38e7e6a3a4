// What stays on the device: the choices of speed and sound, and what has been shown once.
import { person } from "./person.js";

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
/** The speaker starts as the teacher has set it, and is then the child's to switch. */
const speakerIsOn = () => (recall("auto-speech") ? isOn("auto-speech") : document.body.dataset.speech === "on");
export const autoSpeech = () => !muted() && speakerIsOn();
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {string} id */
export const toggle = (id) => remember(id, isOn(id) ? "no" : "yes");
export const nextSpeed = () => remember("speed", { normal: "fast", fast: "slow", slow: "normal" }[speed()]);

/** Turning it on ends a mute, or the tap would seem to do nothing. @param {boolean} on */
export function switchSpeaker(on) {
  if (on) remember("mute", "no");
  remember("auto-speech", on ? "yes" : "no");
}

/** The speaker and mute are one child's. They start afresh when the device changes hands, or the teacher's setting changes. */
export function forgetOthersChoices() {
  const visitor = "0:";
  const before = recall("choices-of") ?? visitor;
  const now = `${person()}:${document.body.dataset.speech ?? ""}`;
  // An error page may not know who is here.
  if (now === before || document.body.hasAttribute("data-unidentified")) return;
  remember("choices-of", now);
  // Only a guest has a number and no teacher's setting.
  const becameGuest = before === visitor && /^\d+:$/.test(now);
  if (becameGuest) return;
  remember("auto-speech", "");
  remember("mute", "");
}

/** Whether this is the first time in a row that the device has met something. @param {string} event such as "7-batch-3" */
export function firstTime(event) {
  const kind = event.replace(/\d+/g, "");
  if (recall(kind) === event) return false;
  remember(kind, event);
  return true;
}

export function showSettings() {
  document.getElementById("mute")?.setAttribute("aria-pressed", String(muted()));
  for (const button of document.querySelectorAll("[data-do=speak]")) button.setAttribute("aria-pressed", String(autoSpeech()));
  for (const label of document.querySelectorAll("[data-speed]")) {
    label.toggleAttribute("hidden", label.getAttribute("data-speed") !== speed());
  }
}
