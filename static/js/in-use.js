// Keeps news from the server from taking a control, or what was done with one, from under a hand.

/** A press makes its click within this long of being let go. */
const clickDelay = 150;
/** A release can be missed, as when a menu opens over the page. */
const longestPress = 5000;

/** @type {Node | undefined} */
let held;
let heldUntil = 0;

/** @param {Event} event */
function press(event) {
  held = event.target instanceof Node ? event.target : undefined;
  heldUntil = performance.now() + longestPress;
}

function release() {
  heldUntil = Math.min(heldUntil, performance.now() + clickDelay);
}

/** The answer to a tap that is on its way must find the part that it left. @param {Element} part */
const inUse = (part) => part.querySelector(".pressed") !== null || (part.contains(held ?? null) && performance.now() < heldUntil);

/** Settles once a part can be replaced. @param {Element} part */
export async function untilNotInUse(part) {
  while (part.isConnected && inUse(part)) await new Promise((resolve) => setTimeout(resolve, 30));
}

/** Puts a fresh part in an old one's place, as unfolded and as scrolled as that was. @param {Element} old @param {Element} fresh */
export function replaceAsLeft(old, fresh) {
  const unfolded = [...old.querySelectorAll("details")].map((details) => details.open);
  const scrolled = [...old.querySelectorAll(".scroll")].map((box) => box.scrollLeft);
  fresh.querySelectorAll("details").forEach((details, i) => (details.open ||= unfolded[i] ?? false));
  old.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((box, i) => (box.scrollLeft = scrolled[i] ?? 0));
}

export function watchPresses() {
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, press, true);
  for (const name of ["pointerup", "pointercancel", "keyup"]) addEventListener(name, release, true);
}
