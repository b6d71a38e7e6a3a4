// The seeds on a board. It moves them where it is told to, and knows no rule.
import { numeral } from "./digits.js";
import { reducedMotion } from "./settings.js";

/** The hand follows the fourteen cells in every list of places. */
export const HAND = 14;

/** @typedef {string[][]} Colours each place's seeds, by class name */

/** @param {Element} parent @param {string} selector */
export function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/** @param {Element} element */
function centre(element) {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** Where the hand stands beside each cell. Measuring it at every seed makes a slow device stutter. @type {string[]} */
let handStops = [];
addEventListener("resize", () => (handStops = []));

export class Board {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.places = Array.from({ length: HAND }, (_, cell) => part(root, `#cell-${cell}`));
    this.places.push(part(root, ".hand"));
    this.heaps = this.places.map((place) => part(place, ".seeds"));
  }

  /** @returns {Colours} */
  colours() {
    return this.heaps.map((heap) => [...heap.children].map((seed) => seed.className));
  }

  counts() {
    return this.heaps.map((heap) => heap.childElementCount);
  }

  /**
   * Sets out the given counts at once, in known colours as far as they go.
   * @param {number[]} counts @param {Colours} colours
   */
  lay(counts, colours) {
    counts.forEach((count, place) => {
      const seeds = Array.from({ length: count }, (_, i) => {
        const seed = document.createElement("i");
        seed.className = colours[place]?.[i] ?? `c${(place * 3 + i) % 5}`;
        return seed;
      });
      this.heaps[place].replaceChildren(...seeds);
      this.recount(place);
    });
    this.places[HAND].style.transform = "";
    handStops = [];
  }

  /** @param {number} place */
  recount(place) {
    const count = this.heaps[place].childElementCount;
    part(this.places[place], "b").textContent = numeral(count, this.root);
    if (place === HAND) this.places[HAND].classList.toggle("empty", count === 0);
  }

  /**
   * Flies seeds from one place to another. The caller recounts the place that
   * they go to, when they get there.
   * @param {number} from @param {number} to @param {number} most @param {number} time
   */
  carry(from, to, most, time) {
    const seeds = [...this.heaps[from].children].slice(-most);
    const flies = time > 0 && !reducedMotion();
    const starts = flies ? seeds.map(centre) : [];
    this.heaps[to].append(...seeds);
    this.recount(from);
    if (to === HAND) this.recount(HAND);
    if (!flies) return;
    const ends = seeds.map(centre);
    seeds.forEach((seed, i) => {
      const [dx, dy] = [starts[i].x - ends[i].x, starts[i].y - ends[i].y];
      const flight = [`translate(${dx}px,${dy}px)`, `translate(${dx / 2}px,${dy / 2}px) scale(1.5)`, "none"];
      seed.animate({ transform: flight }, { duration: time * 0.7, delay: (time * 0.3 * i) / seeds.length, fill: "backwards", easing: "ease-in-out" });
    });
  }

  /**
   * Flies a pit's seeds over the board's edge. The caller empties the pit when they have gone.
   * @param {number} cell @param {number} time
   */
  liftAway(cell, time) {
    if (time <= 0 || reducedMotion()) return;
    const [middle, pit] = [centre(this.root), centre(this.places[cell])];
    const [dx, dy] = this.isUpright() ? [pit.x - middle.x, 0] : [0, pit.y - middle.y];
    const flight = ["none", `translate(${dx}px,${dy}px) scale(1.5)`, `translate(${dx * 1.6}px,${dy * 1.6}px) scale(0)`];
    for (const seed of this.heaps[cell].children) seed.animate({ transform: flight }, { duration: time, fill: "forwards", easing: "ease-in-out" });
  }

  /**
   * Raises every seed in a cell's row, as if to take it, and drops it back.
   * @param {number} cell @param {number} time
   */
  liftRowAndLetFall(cell, time) {
    if (time <= 0 || reducedMotion()) return;
    const row = this.places[cell].classList.contains("near") ? "near" : "far";
    const flight = ["none", "scale(1.5) translateX(-20%)", "scale(1.5) translateX(20%)", "scale(1.5) translateX(-20%)", "none"];
    for (const seed of this.root.querySelectorAll(`.pit.${row} i`)) seed.animate({ transform: flight }, { duration: time * 0.7, easing: "ease-in-out" });
  }

  /** @param {number} cell */
  empty(cell) {
    this.heaps[cell].replaceChildren();
    this.recount(cell);
  }

  isUpright() {
    return this.root.offsetHeight > this.root.offsetWidth;
  }

  /**
   * Slides the hand along the middle of the board until it is beside a cell.
   * @param {number} cell @param {number} time
   */
  reach(cell, time) {
    if (reducedMotion()) return;
    const hand = this.places[HAND];
    const before = hand.style.transform || "none";
    hand.style.transform = handStops[cell] ??= this.beside(cell);
    if (time > 0) hand.animate({ transform: [before, hand.style.transform] }, { duration: time, easing: "ease-out" });
  }

  /** The hand stops short of a cell, so that a full one stays over the board. @param {number} cell */
  beside(cell) {
    const [middle, target] = [centre(this.root), centre(this.places[cell])];
    return this.isUpright() ? `translateY(${(target.y - middle.y) * 0.8}px)` : `translateX(${(target.x - middle.x) * 0.8}px)`;
  }

  /** Rings one cell, or none. @param {number} [cell] */
  spotlight(cell) {
    this.places.forEach((place, i) => place.classList.toggle("active", i === cell));
  }

  /** Shows the banner for a kind of event, or none. @param {string} [kind] */
  name(kind) {
    for (const banner of this.root.querySelectorAll(".moment")) {
      banner.toggleAttribute("hidden", banner.getAttribute("data-kind") !== kind);
    }
  }
}
