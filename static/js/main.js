// Wires the page's buttons and keys, and starts each new stage's show.
import { watchForms } from "./forms.js";
import { watchLive } from "./live.js";
import { clearNotice, retry, showNotice, watchRequests } from "./network.js";
import { clearPreview, watchForPreviews } from "./preview.js";
import { firstTime, nextSpeed, showSettings, toggleMute } from "./settings.js";
import { Show } from "./show.js";
import { allowSound } from "./sound.js";
import { announce, canSpeak, hush, pageWords, readAloud } from "./speech.js";

/** @type {Show | undefined} */
let show;

/** Settles when the board on screen has finished its moves. */
let shown = Promise.resolve();

function showControls() {
  for (const control of document.querySelectorAll("[data-needs]")) {
    control.toggleAttribute("hidden", control.getAttribute("data-needs") === "speech" && !canSpeak);
  }
}

/** @param {boolean} swapped whether the stage took another's place */
async function enter(swapped) {
  const stage = document.getElementById("stage");
  if (swapped && stage === (show?.stage ?? null)) return;
  showControls();
  if (!stage) return;
  showSettings();
  hush();
  show?.skip();
  const current = (show = new Show(stage, show?.board.colours()));
  const moves = current.board.root.hasAttribute("data-autoplay") ? current.clips : [];
  if (swapped) announce([...moves.map((clip) => clip.say).filter((said) => !pageWords().includes(said)), pageWords()].join(" "));
  const focused = document.activeElement?.id;
  if (moves.length > 0) await (shown = current.play());
  if (swapped && show === current) keepFocus(focused);
}

/** The panel is hidden during a show, and its buttons come and go. @param {string} [id] */
function keepFocus(id) {
  const active = document.activeElement;
  if (active && active !== document.body && active.id !== "skip") return;
  const target = document.getElementById(id ?? "") ?? document.getElementById("next") ?? document.getElementById("prompt");
  target?.focus({ preventScroll: true });
}

/** Puts news from the server in a part's place, once any move has been shown. @param {HTMLElement} old @param {string} html */
async function takeNews(old, html) {
  if (old.id === "stage") await shown;
  // The answer to the learner's own tap is on its way, and must find the stage that it left.
  while (old.isConnected && old.querySelector(".pressed")) await new Promise((resolve) => setTimeout(resolve, 50));
  const fresh = document.createRange().createContextualFragment(html).getElementById(old.id);
  if (!fresh || !old.isConnected) return;
  const focused = old.contains(document.activeElement) ? document.activeElement?.id : undefined;
  fresh.dataset.fresh = "";
  old.replaceWith(fresh);
  /** @type {Window & {htmx?: {process(root: Element): void}}} */ (window).htmx?.process(fresh);
  showControls();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (old.id === "stage") void enter(true);
  if (old.id === "call") answerCall();
}

function answerCall() {
  const call = document.querySelector("[data-call]");
  if (!(call instanceof HTMLElement)) return;
  announce(call.textContent ?? "");
  if (document.querySelector("#call.paused")) hush();
  if (call.dataset.once && firstTime(call.dataset.once)) call.click();
}

/** @type {Record<string, () => void>} */
const commands = {
  retry,
  dismiss: clearNotice,
  speak: readAloud,
  speed: nextSpeed,
  mute: toggleMute,
  print: () => print(),
  later: () => document.getElementById("call")?.replaceChildren(),
  select: () => /** @type {HTMLInputElement} */ (document.getElementById("link")).select(),
  fullScreen: () => void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.()),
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
  // A presenter's remote sends these.
  const control = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" }[event.key];
  if (control && document.querySelector(".stage.large")) document.getElementById(control)?.click();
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
watchLive(takeNews);
answerCall();
