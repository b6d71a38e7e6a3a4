// Saves a form a trip to the server where the page already knows enough, or keeps its place across one. Every form works without it.
import { usingKeyboard } from "./focus.js";
import { handOn, takeOver } from "./handover.js";

/**
 * Collects a pupil's pictures, and sends them with the last.
 * @param {Event} event @param {HTMLButtonElement} button
 */
function tapPicture(event, button) {
  const form = /** @type {HTMLFormElement} */ (button.form);
  const tapped = /** @type {HTMLInputElement} */ (form.elements.namedItem("tapped"));
  const slots = form.querySelectorAll(".slots li:empty");
  const again = tapped.value.split(" ").includes(button.value);
  if (again || slots.length > 1) event.preventDefault();
  if (again || slots.length === 0) return;
  tapped.value += ` ${button.value}`;
  slots[0].append(button.children[0].cloneNode(true));
  button.setAttribute("aria-pressed", "true");
}

/** A browser may not show the server's refusal of a file that it is still sending. @param {HTMLInputElement} input */
function checkSize(input) {
  const tooLarge = (input.files?.[0]?.size ?? 0) > Number(input.dataset.most);
  input.setCustomValidity(tooLarge ? (input.dataset.refusal ?? "") : "");
  input.reportValidity();
}

/** A switch loads its page again, and someone with a keyboard must not have to cross that page to switch it back. */
function keepFocusOnSwitches() {
  const id = takeOver("switch");
  if (id) document.getElementById(id)?.focus();
  addEventListener("submit", () => {
    if (usingKeyboard() && document.activeElement?.hasAttribute("data-switch")) handOn("switch", document.activeElement.id);
  });
}

export function watchForms() {
  keepFocusOnSwitches();
  addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button[name=picture]");
    if (button instanceof HTMLButtonElement) tapPicture(event, button);
  });
  addEventListener("change", (event) => {
    if (event.target instanceof HTMLInputElement && event.target.dataset.most) checkSize(event.target);
  });
}
