// The board's speed and mute buttons. The choices stay on the device.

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

export function showSettings() {
  document.getElementById("mute")?.setAttribute("aria-pressed", String(muted()));
  for (const label of document.querySelectorAll("[data-speed]")) {
    label.toggleAttribute("hidden", label.getAttribute("data-speed") !== speed());
  }
}
