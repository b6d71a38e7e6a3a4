// The free board's keys, its link, and the values that arrive while it is open.
import { stepFor } from "./keys.js";
import { announce } from "./reading.js";

/** The keys that go to either end, and their controls. @type {Record<string, string>} */
const jumps = { Home: "at-0", End: "at-end" };

/** A tap leaves the focus on a pit too, but only someone who tabbed there wants the arrows to move it. */
let tapped = false;
addEventListener("pointerdown", () => (tapped = true), true);
addEventListener("keydown", (event) => event.key === "Tab" && (tapped = false), true);

/** Walks the moves, and returns whether the key was for that. @param {KeyboardEvent} event @param {Element} target */
export function walkByKey(event, target) {
  const control = document.querySelector(`.analysis #${stepFor(event.key) ?? jumps[event.key] ?? "none"}`);
  const movesTheFocus = event.key.startsWith("Arrow") && !tapped && target.closest(".cell, .tools") !== null;
  if (!(control instanceof HTMLElement) || movesTheFocus) return false;
  event.preventDefault();
  // Each step is an entry in the browser's history, and Safari allows only a few of those a second.
  if (!event.repeat && control.getAttribute("aria-disabled") !== "true") control.click();
  return true;
}

export function scrollToCurrentMove() {
  const current = document.querySelector('.move-list [aria-current="true"]');
  const list = current?.parentElement;
  if (current instanceof HTMLElement && list) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
}

/** Plain HTTP has no clipboard API. Where the older command fails too, the link is left selected. */
export function copyLink() {
  const link = /** @type {HTMLInputElement} */ (document.getElementById("link"));
  const button = /** @type {HTMLElement} */ (document.getElementById("copy"));
  link.focus();
  link.setSelectionRange(0, link.value.length);
  if (!document.execCommand("copy")) return;
  button.textContent = button.dataset.done ?? "";
  button.focus();
  announce(button.textContent);
}

/** Gives the pits their new values. The pits themselves stay, with their seeds and the focus. @param {DocumentFragment} news */
export function takeValues(news) {
  for (const value of news.querySelectorAll(".cell .value")) {
    const drawn = /** @type {Element} */ (value.closest(".cell"));
    const cell = document.getElementById(drawn.id);
    cell?.setAttribute("aria-label", drawn.getAttribute("aria-label") ?? "");
    cell?.querySelector(".value")?.replaceWith(value);
  }
}
