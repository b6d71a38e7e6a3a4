// What a screen does once its moves have been shown. The server says which tune it has earned.
import { reducedMotion } from "./settings.js";
import { playTune } from "./sound.js";

const piecesOfConfetti = 36;
const confettiLife = 3200;

function throwConfetti() {
  const shower = document.createElement("div");
  shower.className = "confetti";
  for (let i = 0; i < piecesOfConfetti; i++) {
    const piece = document.createElement("i");
    piece.className = `c${i % 5}`;
    piece.style.left = `${Math.random() * 96}%`;
    piece.style.animationDelay = `${Math.random()}s`;
    shower.append(piece);
  }
  document.querySelector("main")?.append(shower);
  setTimeout(() => shower.remove(), confettiLife);
}

export function react() {
  const part = document.querySelector("[data-sound]");
  const tune = part?.getAttribute("data-sound");
  if (!part || !tune) return;
  part.removeAttribute("data-sound");
  playTune(tune, Number(part.getAttribute("data-times") ?? 1));
  if ((tune === "win" || tune === "star") && !reducedMotion()) throwConfetti();
}
