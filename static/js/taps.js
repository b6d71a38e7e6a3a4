// Decides what a quick tap was meant for. One that is made ahead of the board waits its turn,
// and the second half of a double tap never answers the screen that the first half brought.
import { handOn, takeOver } from "./handover.js";

/** @typedef {{x: number, y: number, key: string, id: string, at: number}} Press where a finger or a key went down, and when */

/** Nobody reads a new screen and answers it this soon. */
const readingTime = 500;
const doubleTapTime = 300;
/** About a fingertip. */
const sameSpot = 40;

/** @type {Press | undefined} */
let latest;
/** @type {Press | undefined} */
let previous;
let screenChangedAt = Date.now();
/** The cells that wait to be tapped, and the step that they are for. @type {{id: string, repeat: boolean, step: string}[]} */
let waiting = [];

/** @param {string} id */
const isCell = (id) => id.startsWith("cell-");
const board = () => document.querySelector("#stage .board");
const revision = () => board()?.getAttribute("data-rev");
const step = () => board()?.closest("form")?.getAttribute("action") ?? "";

/** @param {Event & Partial<PointerEvent & KeyboardEvent>} event */
function notePress(event) {
  const id = (event.target instanceof Element && event.target.closest("#stage main [id]")?.id) || "";
  previous = latest;
  latest = { x: event.clientX ?? 0, y: event.clientY ?? 0, key: event.key ?? "", id, at: Date.now() };
}

function repeatsThePressBefore() {
  if (!latest || !previous || latest.key !== previous.key) return false;
  if (latest.key) return true;
  if (isCell(latest.id) && isCell(previous.id)) return latest.id === previous.id;
  return Math.hypot(latest.x - previous.x, latest.y - previous.y) < sameSpot;
}

/** @param {Element} control */
function isSecondHalfOfADoubleTap(control) {
  if (!latest || !previous || !repeatsThePressBefore()) return false;
  const screenChangedBetween = previous.at <= screenChangedAt && latest.at - screenChangedAt < readingTime;
  // Going on through a move, or through the hints, is one button pressed again and again. But a hint takes a moment to take in.
  const hintUnseen = control.id === "hint" && latest.at - previous.at < doubleTapTime;
  const sameButtonAgain = control.id === previous.id && control.matches("button:not(.cell):not(.choice), .large a, .walk > a") && !hintUnseen;
  const askedForAgain = control.id === previous.id && control.querySelector(".pointer") !== null;
  return screenChangedBetween && !sameButtonAgain && !askedForAgain;
}

/**
 * Returns whether a click should go ahead now.
 * @param {Event} event @param {boolean} playing whether the board is still showing a move
 */
export function admitTap(event, playing) {
  const control = event.target instanceof Element && event.target.closest("#stage main a, #stage main button:not([type=button]), #stage .cell");
  if (!control) return true;
  // A key is turned into a click by a script, so only a tap that has waited is let through unasked.
  if (control === released) return true;
  const behind = playing || document.querySelector("#stage .pressed") !== null || waiting.length > 0;
  if (!isCell(control.id) || !behind) return !isSecondHalfOfADoubleTap(control);
  if (board()?.hasAttribute("data-taps-ahead")) waiting.push({ id: control.id, repeat: repeatsThePressBefore(), step: step() });
  return false;
}

export const tapsAreWaiting = () => waiting.length > 0;

/** @type {HTMLElement | undefined} */
let released;

/** Notes a new screen. Taps made ahead of it are dropped unless it goes on as they expected. */
export function screenChanged() {
  screenChangedAt = Date.now();
  const goesOn = board()?.hasAttribute("data-taps-ahead");
  waiting = waiting.filter((tap) => goesOn && tap.step === step());
}

/** A tap has been refused, so those made after it no longer fit the board. */
export function dropWaitingTaps() {
  waiting = [];
}

/** Makes the next tap that was waiting for the board. */
export function releaseTap() {
  for (let tap = waiting.shift(); tap; tap = waiting.shift()) {
    const cell = document.getElementById(tap.id);
    if (!(cell instanceof HTMLButtonElement) || (tap.repeat && !cell.querySelector(".pointer"))) continue;
    released = cell;
    cell.click();
    released = undefined;
    return;
  }
}

/** A mouse button that goes down on one board and up on the next makes no click. @param {PointerEvent} event */
function finishClickAcrossScreens(event) {
  const cell = event.target instanceof Element && event.target.closest(".cell");
  if (event.pointerType === "mouse" && cell instanceof HTMLElement && cell.id === latest?.id && latest.at < screenChangedAt && board()?.hasAttribute("data-taps-ahead")) cell.click();
}

/** A double tap can span two pages, and without htmx so does every run of quick taps. */
function rememberAcrossPages() {
  latest = takeOver("press");
  const tappedAhead = takeOver("taps-ahead");
  // They fit only the board that the tap before them has brought.
  if (tappedAhead && tappedAhead.rev !== revision()) waiting = tappedAhead.waiting;
  addEventListener("pagehide", () => {
    handOn("press", latest);
    handOn("taps-ahead", { waiting, rev: revision() });
  });
}

/** Where Enter last went down. @type {EventTarget | null} */
let enteredOn = null;

/** Enter, held down, would go on to press whatever has the focus on each new screen. @param {KeyboardEvent} event */
function ignoreHeldEnter(event) {
  if (event.key !== "Enter") return;
  if (!event.repeat) enteredOn = event.target;
  const typesLines = event.target === enteredOn && enteredOn instanceof HTMLTextAreaElement;
  if (!event.repeat || typesLines) return;
  event.preventDefault();
  event.stopPropagation();
}

export function watchTaps() {
  rememberAcrossPages();
  addEventListener("keydown", ignoreHeldEnter, true);
  addEventListener("pointerdown", notePress, true);
  addEventListener("keydown", notePress, true);
  addEventListener("pointerup", finishClickAcrossScreens);
}
