// A finger's pointer events, which came with iOS 13, made from its touch events.

// A browser cancels a pointer once it scrolls. Here any drag past this distance is taken for a scroll.
const dragDistance = 10;

/** @type {{clientX: number, clientY: number} | undefined} */
let start;

/** @param {string} type @param {TouchEvent} event */
function relay(type, event) {
  const { clientX, clientY } = event.changedTouches[0];
  const pointerEvent = new MouseEvent(type, { bubbles: true, clientX, clientY });
  event.target?.dispatchEvent(Object.assign(pointerEvent, { pointerType: "touch" }));
  start = type === "pointerdown" ? { clientX, clientY } : undefined;
}

/** @param {TouchEvent} event */
function cancelIfDragged(event) {
  const { clientX, clientY } = event.changedTouches[0];
  if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > dragDistance) relay("pointercancel", event);
}

if (!window.PointerEvent) {
  const listening = { capture: true, passive: true };
  addEventListener("touchstart", (event) => relay("pointerdown", event), listening);
  addEventListener("touchmove", cancelIfDragged, listening);
  addEventListener("touchend", (event) => start && relay("pointerup", event), listening);
  addEventListener("touchcancel", (event) => relay("pointercancel", event), listening);
}
