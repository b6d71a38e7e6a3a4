// Wires the page's buttons and keys, and starts each new stage's show.
import { watchForms } from "./forms.js";
import { clearNotice, retry, showNotice, watchRequests } from "./network.js";
import { clearPreview, watchForPreviews } from "./preview.js";
import { nextSpeed, showSettings, toggleMute } from "./settings.js";
import { Show } from "./show.js";
import { allowSound } from "./sound.js";
import { announce, canSpeak, hush, pageWords, readAloud } from "./speech.js";

/** @type {Show | undefined} */
let show;

/** @param {boolean} swapped whether the stage took another's place */
async function enter(swapped) {
  const stage = document.getElementById("stage");
  if (swapped && stage === (show?.stage ?? null)) return;
  for (const control of document.querySelectorAll("[data-needs]")) {
    control.toggleAttribute("hidden", control.getAttribute("data-needs") === "speech" && !canSpeak);
  }
  if (!stage) return;
  showSettings();
  hush();
  show?.skip();
  const current = (show = new Show(stage, show?.board.colours()));
  const moves = current.board.root.hasAttribute("data-autoplay") ? current.clips : [];
  if (swapped) announce([...moves.map((clip) => clip.say).filter((said) => !pageWords().includes(said)), pageWords()].join(" "));
  const focused = document.activeElement?.id;
  if (moves.length > 0) await current.play();
  if (swapped && show === current) keepFocus(focused);
}

/** The panel is hidden during a show, and its buttons come and go. @param {string} [id] */
function keepFocus(id) {
  const active = document.activeElement;
  if (active && active !== document.body && active.id !== "skip") return;
  const target = document.getElementById(id ?? "") ?? document.getElementById("next") ?? document.getElementById("prompt");
  target?.focus({ preventScroll: true });
}

/** @type {Record<string, () => void>} */
const commands = {
  retry,
  dismiss: clearNotice,
  speak: readAloud,
  speed: nextSpeed,
  mute: toggleMute,
  print: () => print(),
  skip: () => show?.skip(),
  replay: () => void show?.play(),
};

addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  allowSound();
  const cell = event.target.closest(".cell");
  // The board on screen is not yet the one that the tap would be played on.
  if (cell && show?.playing) return event.preventDefault();
  const refusal = cell?.getAttribute("data-refusal");
  if (refusal) showNotice(refusal);
  commands[event.target.closest("[data-do]")?.getAttribute("data-do") ?? ""]?.();
}, true);

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target instanceof Element && event.target.closest("input, textarea, select")) return;
  if (event.key === "Escape") show?.skip();
  const key = /^[0-9]$/.test(event.key) && document.querySelector(`[data-key="${event.key}"]`);
  if (key instanceof HTMLElement) key.click();
});

// A page kept in the browser's memory may be out of date, or someone else's.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("pagehide", hush);
document.addEventListener("htmx:before:request", clearPreview);
document.addEventListener("htmx:after:swap", () => void enter(true));
watchRequests();
watchForPreviews();
watchForms();
void enter(false);
