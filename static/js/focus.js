// Keeps the focus somewhere useful while parts of the page come and go, and moves it with the arrow keys.

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

export const usingKeyboard = () => byKeyboard;

/** @param {Element | null} element @returns {element is HTMLElement} */
const canHold = (element) =>
  element instanceof HTMLElement && element !== document.body && element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";

/** Finds the focus a place if it has lost its own. @param {string} [id] where it was */
export function settleFocus(id) {
  if (canHold(document.activeElement)) return;
  // Without a keyboard, a ring round the first answer would look like a hint.
  const places = [id && `#${id}`, "#skip", byKeyboard && "#next", byKeyboard && ".choice, button.cell", "#prompt", "#paused", "main h1"];
  const target = places.map((place) => (place ? document.querySelector(place) : null)).find(canHold);
  if (target?.matches("h1")) target.tabIndex = -1;
  target?.focus({ preventScroll: !byKeyboard });
}

/** @param {Element} part @param {() => void} change may take the focused element out of the part */
export function keepingFocus(part, change) {
  const focused = document.activeElement;
  const inside = focused !== document.body && part.contains(focused);
  change();
  if (inside) settleFocus(focused?.id);
}

/** @type {Record<string, [number, number]>} */
const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Goes by what is on screen, since the board stands on end on a phone. @param {KeyboardEvent} event */
export function followArrow(event) {
  const from = event.target instanceof Element && event.target.closest(".cell, .tools button");
  if (!from || !directions[event.key]) return;
  const [x, y] = directions[event.key];
  const here = from.getBoundingClientRect();
  /** @param {Element} other */
  const distance = (other) => {
    const there = other.getBoundingClientRect();
    const [dx, dy] = [there.left + there.right - here.left - here.right, there.top + there.bottom - here.top - here.bottom];
    const [along, across] = [dx * x + dy * y, Math.abs(dx * y + dy * x)];
    return along > 1 ? along + across : Infinity;
  };
  const others = /** @type {HTMLElement[]} */ ([...(from.parentElement?.querySelectorAll(":scope > .cell, :scope > button") ?? [])]);
  others.filter((other) => distance(other) < Infinity).sort((a, b) => distance(a) - distance(b))[0]?.focus();
  event.preventDefault();
}
