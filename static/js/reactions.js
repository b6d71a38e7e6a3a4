// What a screen does once its moves have been shown.

/** Starts the screen's celebration, if it has one. */
export function react() {
  document.querySelector(".cheer")?.classList.add("begun");
}
