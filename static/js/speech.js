// Words for the ear: read aloud on request, and announced to screen readers.

export const canSpeak = "speechSynthesis" in window;

/** The text of everything on the page that is marked to be said. */
export function pageWords() {
  return [...document.querySelectorAll("[data-say]")].map((part) => part.textContent?.trim()).join(" ");
}

export function hush() {
  if (canSpeak) speechSynthesis.cancel();
}

export function readAloud() {
  hush();
  const speech = new SpeechSynthesisUtterance(pageWords());
  speech.lang = document.documentElement.lang;
  speech.rate = 0.9;
  speechSynthesis.speak(speech);
}

/** @param {string} text */
export function announce(text) {
  // A new node is announced even when its words are the same as the last.
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById("live")?.replaceChildren(line);
}
