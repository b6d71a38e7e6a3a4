// Fits a stage to the window, where a style sheet cannot.

/** Vowel marks need larger letters. */
const smallestWords = () => (document.documentElement.dir === "rtl" ? 14 : 12);
const knowsItsHeight = CSS.supports("height", "100dvh");

/** Makes long words smaller until they fit their bubble. Fonts differ too much between devices to do this on the server. */
function fitWords() {
  const words = document.querySelector(".after .words");
  if (!(words instanceof HTMLElement)) return;
  words.style.fontSize = "";
  // While it is measured, a word that is too wide must stick out and not break.
  words.style.overflowWrap = "normal";
  let size = Math.floor(parseFloat(getComputedStyle(words).fontSize));
  while (size > smallestWords() && (words.scrollHeight > words.clientHeight || words.scrollWidth > words.clientWidth)) {
    size--;
    words.style.fontSize = `${size}px`;
  }
  words.style.overflowWrap = "";
}

export function fitStage() {
  // An old phone's 100vh includes what is behind its toolbars.
  if (!knowsItsHeight) document.documentElement.style.setProperty("--screen", `${innerHeight}px`);
  document.getElementById("call")?.classList.toggle("on-stage", document.getElementById("stage") !== null);
  fitWords();
}

addEventListener("resize", fitStage);
