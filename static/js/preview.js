// Numbers the path of a pit's seeds on hover, focus or a long press.
import { numeral } from "./digits.js";
import { showsFocus } from "./polyfills/focus-visible.js";

const longPress = 450;

/** @param {EventTarget | null} target */
const pitAt = (target) => (target instanceof Element ? target.closest("[data-path]") : null);

export function clearPreview() {
  for (const badge of document.querySelectorAll(".preview")) badge.remove();
  document.querySelector(".ends")?.classList.remove("ends");
}

/** @param {Element | null} pit */
function preview(pit) {
  clearPreview();
  if (!pit || pit.closest(".playing")) return;
  const cells = (pit.getAttribute("data-path") ?? "").split(" ").map((cell) => document.getElementById(`cell-${cell}`));
  cells.forEach((cell, i) => {
    const badge = document.createElement("span");
    badge.className = "spot mark count preview";
    badge.dataset.n = String(i + 1);
    badge.dataset.shown = numeral(i + 1, pit);
    cell?.append(badge);
  });
  cells[cells.length - 1]?.classList.add("ends");
}

export function watchForPreviews() {
  let timer = 0;
  let held = false;
  addEventListener("pointerover", (event) => event.pointerType === "mouse" && preview(pitAt(event.target)));
  addEventListener("focusin", (event) => {
    const pit = pitAt(event.target);
    if (pit && showsFocus(pit)) preview(pit);
  });
  addEventListener("focusout", () => held || clearPreview());
  addEventListener("pointerdown", (event) => {
    const pit = pitAt(event.target);
    held = false;
    if (event.pointerType === "mouse") return;
    clearPreview();
    timer = setTimeout(() => {
      held = pit !== null;
      preview(pit);
    }, longPress);
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => clearTimeout(timer));
  addEventListener("keydown", () => (held = false), true);
  addEventListener("contextmenu", (event) => pitAt(event.target) && event.preventDefault());
  // Lifting the finger from a long press must not play the pit.
  addEventListener("click", (event) => held && pitAt(event.target) && event.preventDefault(), true);
}
