// Wires the page's buttons and keys, and starts each new stage's show.
import { copyLink, scrollToCurrentMove, takeValues, walkByKey } from "./analysis.js";
import { fitStage } from "./fit.js";
import { followArrow, keepingFocus, settleFocus, usingKeyboard } from "./focus.js";
import { watchForms } from "./forms.js";
import { replaceAsLeft, untilNotInUse, watchPresses } from "./in-use.js";
import { digitOf, isLetter, stepFor } from "./keys.js";
import { watchLive } from "./live.js";
import { isWholePage, watchNavigation } from "./navigation.js";
import { retry, watchRequests } from "./network.js";
import { clearNotice, showNotice } from "./notice.js";
import { watchPerson } from "./person.js";
import { clearPreview, watchForPreviews } from "./preview.js";
import { announce, announceStage, pressSpeaker, readAgain, readBoard, readUnasked } from "./reading.js";
import { react } from "./reactions.js";
import { autoSpeech, firstTime, forgetOthersChoices, nextSpeed, showSettings, toggle } from "./settings.js";
import { Show } from "./show.js";
import { allowSound } from "./sound.js";
import { allowSpeech, canSpeak, hush } from "./speech.js";
import { admitTap, dropWaitingTaps, releaseTap, screenChanged, tapsAreWaiting, watchTaps } from "./taps.js";
import { watchTimeZone } from "./time-zone.js";
import { watchVoicePicker } from "./voice-picker.js";

/** @type {Show | undefined} */
let show;

/** Settles when the board on screen has finished its moves. */
let shown = Promise.resolve();

/** Controls that need a script hold their place from the start, so that nothing shifts. */
function showControls() {
  keepingFocus(document.body, () => {
    for (const control of document.querySelectorAll("[data-needs]")) {
      control.classList.toggle("ready", control.getAttribute("data-needs") !== "speech" || canSpeak());
    }
  });
  for (const fallback of document.querySelectorAll("[data-without-scripts]")) fallback.remove();
  showSettings();
}

/** Plays the moves on the board. The panel is hidden meanwhile, so the focus may wait on Skip. @param {Show} current */
async function play(current) {
  const focused = document.activeElement?.id;
  hush();
  shown = current.play();
  settleFocus();
  await shown;
  if (show === current) settleFocus(focused);
}

/** @param {boolean} swapped whether it took another's place */
async function enter(swapped) {
  const stage = document.getElementById("stage");
  if (swapped && stage === (show?.stage ?? null)) {
    dropWaitingTaps();
    return readUnasked("#notice span");
  }
  hush();
  screenChanged();
  forgetOthersChoices();
  show?.skip();
  const current = (show = stage ? new Show(stage, show?.board.colours()) : undefined);
  const moves = current?.board.root.hasAttribute("data-autoplay") ? current.clips : [];
  if (current) announceStage(moves.map((clip) => clip.say), swapped || moves.length > 0);
  if (current || swapped) settleFocus();
  showControls();
  if (document.getElementById("proofs")) fitStage();
  scrollToCurrentMove();
  if (current && moves.length > 0 && !tapsAreWaiting()) await play(current);
  if (show !== current) return;
  if (moves.length > 0 || swapped || !current) react();
  if (tapsAreWaiting()) setTimeout(releaseTap);
  else readUnasked();
}

/** Starts a page that has taken another's place, as if it had been loaded. */
function arrive() {
  show?.skip();
  show = undefined;
  // A screen reader starts from here.
  settleFocus("prompt");
  void enter(false);
  answerCall();
}

/** Puts news from the server in a part's place, once any move has been shown. @param {HTMLElement} old @param {string} html */
async function takeNews(old, html) {
  if (old.id === "stage") await shown;
  await untilNotInUse(old);
  const news = document.createRange().createContextualFragment(html);
  const fresh = news.getElementById(old.id);
  if (!fresh || !old.isConnected) return;
  fresh.dataset.fresh = "";
  // A pause hides the whole page, wherever the focus is.
  keepingFocus(old.id === "call" ? document.body : old, () => replaceAsLeft(old, fresh));
  /** @type {Window & {htmx?: {process(root: Element): void}}} */ (window).htmx?.process(fresh);
  showControls();
  if (old.id === "stage") void enter(true);
  if (old.id === "call") answerCall();
  if (old.id === "proofs") {
    takeValues(news);
    fitStage();
  }
}

function answerCall() {
  const call = document.querySelector("[data-call]");
  if (!(call instanceof HTMLElement)) return;
  announce(call.textContent ?? "");
  if (document.querySelector("#call.paused")) hush();
  readUnasked("[data-call]");
  if (call.dataset.once && firstTime(call.dataset.once)) call.click();
}

/** @type {Record<string, () => void>} */
const commands = {
  retry,
  dismiss: clearNotice,
  speak: pressSpeaker,
  // A screen reader speaks for itself.
  readBoard: () => readBoard(!usingKeyboard() || autoSpeech()),
  speed: nextSpeed,
  mute() {
    hush();
    toggle("mute");
  },
  print: () => print(),
  later: () => keepingFocus(document.body, () => document.getElementById("call")?.replaceChildren()),
  select: () => /** @type {HTMLInputElement} */ (document.getElementById("link")).select(),
  copy: copyLink,
  fullScreen: () => void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.()),
  skip: () => show?.skip(),
  replay: () => void (show && play(show).then(releaseTap)),
};

addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  allowSound();
  if (autoSpeech()) allowSpeech();
  if (!admitTap(event, show?.playing ?? false)) {
    event.preventDefault();
    event.stopPropagation();
    if (tapsAreWaiting()) show?.skip();
    return;
  }
  // A free board lives in the page's address, which may have moved on since the call came.
  const question = event.target.closest('a[data-call][href^="/question"]');
  question?.setAttribute("href", `/question?back=${encodeURIComponent(location.pathname + location.search)}`);
  const refusal = event.target.closest(".cell")?.getAttribute("data-refusal");
  if (refusal) {
    event.preventDefault();
    showNotice(refusal);
  }
  readAgain(event.target);
  commands[event.target.closest("[data-do]")?.getAttribute("data-do") ?? ""]?.();
}, true);

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element) || target.closest("input, textarea, select")) return;
  if (key === "Escape") show?.skip();
  // A presenter's remote sends these. Held down, it must not rush a class past its question.
  const control = event.repeat ? undefined : stepFor(key);
  if (control && document.querySelector(".stage.large") && !target.closest(".tools")) return document.getElementById(control)?.click();
  if (walkByKey(event, target)) return;
  followArrow(event);
  // Single keys work only while the focus is on the board or its panel.
  if (event.repeat || !target.closest("#stage main")) return;
  if (isLetter(event, "B")) commands.readBoard();
  const digit = digitOf(event);
  if (digit) /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${digit}"]`))?.click();
  if (key === "Enter" && target.matches("div.cell")) /** @type {HTMLElement} */ (target).click();
});

// A page kept in the browser's memory may be out of date, or someone else's.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("pagehide", hush);
addEventListener("change", () => readUnasked(".option :focus + .card"));
document.addEventListener("notice", (event) => /** @type {CustomEvent} */ (event).detail !== "no-voice" && readUnasked("#notice span"));
document.addEventListener("voices", showControls);
document.addEventListener("htmx:before:request", clearPreview);
document.addEventListener("htmx:after:swap", (event) => (isWholePage(event) ? arrive() : void enter(true)));
watchNavigation();
watchRequests();
watchTaps();
watchPresses();
watchPerson();
watchForPreviews();
watchForms();
watchVoicePicker();
watchTimeZone();
void enter(false);
watchLive(takeNews);
answerCall();
