// What stays on the device: the board's speed and mute buttons, and which calls it has followed.

const speeds = { slow: 1.7, normal: 1, fast: 0.45 };
/** @type {Map<string, string>} */
const chosen = new Map();

/** @param {string} name */
function read(name) {
  try {
    return chosen.get(name) ?? localStorage.getItem(name);
  } catch {
    return null; // storage is blocked
  }
}

/** @param {string} name @param {string} value */
function write(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // The choice then lasts as long as the page.
  }
  showSettings();
}

function speed() {
  const name = read("speed");
  return name === "slow" || name === "fast" ? name : "normal";
}

/** How much longer than normal everything takes. */
export const slowness = () => speeds[speed()];
export const muted = () => read("muted") === "yes";
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const toggleMute = () => write("muted", muted() ? "no" : "yes");
export const nextSpeed = () => write("speed", { normal: "fast", fast: "slow", slow: "normal" }[speed()]);

/** Whether this is the first time in a row that the device has met something. @param {string} event such as "7-batch-3" */
export function firstTime(event) {
  const kind = event.replace(/\d+/g, "");
  if (read(kind) === event) return false;
  write(kind, event);
  return true;
}

export function showSettings() {
  document.getElementById("mute")?.setAttribute("aria-pressed", String(muted()));
  for (const label of document.querySelectorAll("[data-speed]")) {
    label.toggleAttribute("hidden", label.getAttribute("data-speed") !== speed());
  }
}
