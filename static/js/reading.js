// What a page says: aloud for a child who cannot read, and in a live region for a screen reader.
import { autoSpeech, switchSpeaker } from "./settings.js";
import { allowSpeech, hush, needsATap, speak } from "./speech.js";

/** The main words, and the answers on offer. */
const essentials = "#notice span, [data-call], main [data-say], .count:not(.preview), .choice";
const onStage = `${essentials}, .actions .button`;
const details = ["h2", "p", "legend", "summary", ".tile", ".door", ".stone", ".skill", ".face", ".option", ".check", ".button:not(#speak)", ".figures li"];
const onPage = `${essentials}, ${details.map((selector) => `main ${selector}`).join(", ")}`;

/** @param {Element} part */
const shown = (part) => part.getClientRects().length > 0 && getComputedStyle(part).visibility === "visible" && !part.closest("details:not([open]) > :not(summary)");

/** @param {Element} part */
function wordsOf(part) {
  const pictures = [...part.querySelectorAll(".picture, .pin")].map((picture) => /** @type {HTMLElement} */ (picture).innerText);
  const words = pictures.reduce((text, picture) => text.replace(picture, ""), /** @type {HTMLElement} */ (part).innerText);
  return words.trim().replace(/\s*\n\s*/g, ". ") || (part.getAttribute("data-n") ?? part.getAttribute("aria-label") ?? "");
}

/** The numbers of a count-along come after the words that lead into them, and before the buttons. @param {string} selector */
function lines(selector) {
  const all = [...document.querySelectorAll(selector)].filter((part) => shown(part) && !part.closest(".picture"));
  const parts = all.filter((part) => !all.some((other) => other !== part && other.contains(part)));
  /** @param {Element} part */
  const place = (part) => (part.matches(".count") ? Number(part.getAttribute("data-n")) : part.matches(".aside, .actions *") ? Infinity : 0);
  return parts.sort((a, b) => place(a) - place(b) || 0).map((part) => ({ text: wordsOf(part), part: part.closest(".cell") ?? part }));
}

function readEverything() {
  // The words may have to wait for a voice, and so miss the tap.
  allowSpeech();
  void speak(lines(document.getElementById("stage") ? onStage : onPage), true);
}

/** The speaker is a switch, which reads everything as it comes on. While it is asking for a tap, a tap does not turn it off. */
export function pressSpeaker() {
  const on = !autoSpeech() || needsATap();
  switchSpeaker(on);
  if (on) readEverything();
  else hush();
}

/** While the speaker is on, a tap on the words says them again. @param {Element} tapped */
export function readAgain(tapped) {
  if (autoSpeech() && tapped.closest(".words, [data-say]") && !tapped.closest("a, button")) readEverything();
}

/** Reads to a child who has everything read to them. @param {string} [selector] */
export function readUnasked(selector = essentials) {
  const found = autoSpeech() ? lines(selector) : [];
  if (found.length > 0) void speak(found);
}

/** @param {string} text */
export function announce(text) {
  // A new node is announced even when its words are the same as the last.
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById("live")?.replaceChildren(line);
}

/** Names the cells that the eye is drawn to, since the words speak of "the glowing hole". */
function markedCells() {
  /** @param {Element} cell */
  const count = (cell) => Number(cell.querySelector(".count:not(.preview)")?.getAttribute("data-n") ?? 0);
  const cells = [...document.querySelectorAll("#stage .cell")].filter((cell) => count(cell) || cell.matches(".glow, .point") || cell.querySelector(".no"));
  return cells.sort((a, b) => count(a) - count(b)).map((cell) => `${cell.getAttribute("aria-label")}.`);
}

/** @param {string[]} moves a sentence for each move that led here @param {boolean} withPanel */
export function announceStage(moves, withPanel) {
  // The panel retells a move without the pits' numbers, which a screen reader needs.
  const parts = document.querySelectorAll(moves.length > 0 ? "[data-say]:not([data-retold])" : "[data-say]");
  const panel = [...parts].map((part) => part.textContent?.trim()).join(" ");
  announce([...moves, withPanel ? panel : "", ...markedCells()].join(" ").trim());
}

/** @param {boolean} aloud */
export function readBoard(aloud) {
  const text = document.getElementById("whole-board")?.textContent ?? "";
  announce([text, ...markedCells()].join(" "));
  if (aloud) void speak([{ text }], true);
}
