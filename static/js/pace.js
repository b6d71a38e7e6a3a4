// How long each event of a move takes.

/** @typedef {[kind: string, cell: number, to?: number]} Beat */

/** Milliseconds at normal speed. @type {Record<string, number>} */
const usual = {
  lift: 480, drop: 380, skip: 380, relay: 800, capture: 900, "extra-turn": 1000, sweep: 600, discard: 800, end: 700,
  jump: 1100, "grand-slam": 2200, majority: 1800, "cannot-feed": 2200, repetition: 2200,
};
const sowing = new Set(["lift", "drop", "skip", "relay"]);
const longestMove = 10000;

/**
 * Sowing gathers speed from the first relay or jump over a house, by as much as it must for the
 * move to end in time. Captures and the like keep their moment.
 * @param {Beat[]} beats
 * @param {Record<number, string>} [moments] the names of some beats
 * @returns {number[]}
 */
export function durations(beats, moments) {
  const kinds = beats.map(([kind], i) => (moments?.[i] === "jump" ? "jump" : kind));
  const hasteFrom = kinds.findIndex((kind) => kind === "relay" || kind === "jump");
  for (let haste = 0.02; ; haste *= 1.1) {
    const times = kinds.map((kind, i) =>
      hasteFrom >= 0 && i > hasteFrom && sowing.has(kind) ? usual[kind] / (1 + haste * (i - hasteFrom)) : usual[kind],
    );
    if (haste > 2 || times.reduce((sum, time) => sum + time, 0) <= longestMove) return times;
  }
}
