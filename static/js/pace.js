// How long each event of a move takes.

/** @typedef {[kind: string, cell: number, to?: number]} Beat */

/** Milliseconds at normal speed. @type {Record<string, number>} */
const usual = { lift: 480, drop: 380, skip: 380, relay: 800, capture: 900, "extra-turn": 1000, sweep: 600, discard: 800, end: 700 };
const sowing = new Set(["lift", "drop", "skip", "relay"]);
const longestMove = 10000;

/**
 * Sowing gathers speed from the first relay on, by as much as it must for the
 * move to end in time. Captures and the like keep their moment.
 * @param {Beat[]} beats
 * @returns {number[]}
 */
export function durations(beats) {
  const firstRelay = beats.findIndex(([kind]) => kind === "relay");
  for (let haste = 0.02; ; haste *= 1.1) {
    const times = beats.map(([kind], i) =>
      firstRelay >= 0 && i > firstRelay && sowing.has(kind) ? usual[kind] / (1 + haste * (i - firstRelay)) : usual[kind],
    );
    if (haste > 2 || times.reduce((sum, time) => sum + time, 0) <= longestMove) return times;
  }
}
