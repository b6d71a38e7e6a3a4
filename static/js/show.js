// Plays the clips that the server sent. The page arrives showing the final
// position; this winds it back and plays forward to it.
import { Board, HAND, part } from "./board.js";
import { pourOut } from "./ending.js";
import { fitStage } from "./fit.js";
import { durations } from "./pace.js";
import { autoSpeech, slowness } from "./settings.js";
import { click, playTune } from "./sound.js";
import { speak } from "./speech.js";

/** @typedef {{from: number[], turn: string, say: string, captions: Record<number, string>, moments?: Record<number, string>, dropped: number, beats: import("./pace.js").Beat[]}} Clip */

const pauseBeforeMove = 750;
const pauseBeforeRewind = 900;
/** A flight of under three frames is not seen, and costs as much as any other. */
const shortestFlight = 50;
const mostCountedAloud = 14;
/** A voice that never ends must not hold the move up. */
const longestNumber = 1500;
const aboutNoCell = new Set(["skip", "cannot-feed", "repetition", "end"]);

export class Show {
  /** @param {HTMLElement} stage @param {import("./board.js").Colours} [colours] of the board that this one replaces */
  constructor(stage, colours) {
    this.stage = stage;
    this.table = part(stage, ".table");
    this.panel = part(stage, ".panel");
    this.board = new Board(part(stage, ".board"));
    /** @type {Clip[]} */
    this.clips = JSON.parse(this.board.root.dataset.clips ?? "[]");
    this.final = { counts: this.board.counts(), turn: this.table.dataset.turn, mood: this.panel.dataset.mood };
    this.firstColours = colours ?? this.board.colours();
    this.playing = false;
    this.skipping = false;
    this.due = 0;
    this.wake = () => {};
    this.board.lay(this.final.counts, this.firstColours);
    fitStage();
  }

  async play() {
    if (this.playing || this.clips.length === 0) return;
    part(this.stage, ".tools details").removeAttribute("open");
    this.setPlaying(true);
    this.due = performance.now();
    this.board.lay(this.clips[0].from, this.firstColours);
    for (const [i, clip] of this.clips.entries()) await this.playClip(clip, i > 0 || clip.turn === "far");

    // A wrong move is shown, then taken back.
    const takenBack = String(this.board.counts()) !== String(this.final.counts);
    if (takenBack) await this.wait(pauseBeforeRewind * slowness());
    this.board.lay(this.final.counts, takenBack ? this.firstColours : this.board.colours());
    this.table.dataset.turn = this.final.turn;
    this.panel.dataset.mood = "watches";
    await pourOut(this.board.root, async (time) => {
      await this.wait(time * slowness());
      return !this.skipping;
    });
    this.panel.dataset.mood = this.final.mood;
    this.setPlaying(false);
  }

  skip() {
    this.skipping = this.playing;
    this.wake();
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playing = playing;
    this.skipping = false;
    this.stage.classList.toggle("playing", playing);
  }

  /** @param {Clip} clip @param {boolean} unexpected whether the learner needs a moment to find the pit */
  async playClip(clip, unexpected) {
    this.table.dataset.turn = clip.turn;
    const caption = part(this.stage, ".during p");
    caption.textContent = "";
    if (unexpected && clip.beats[0][0] === "lift") {
      this.board.spotlight(clip.beats[0][1]);
      this.panel.dataset.mood = "thinks";
      await this.wait(pauseBeforeMove * slowness());
    }
    this.panel.dataset.mood = "watches";
    const times = durations(clip.beats, clip.moments);
    const aloud = autoSpeech() && clip.turn === "near" && clip.beats.filter(([kind]) => kind === "drop").length <= mostCountedAloud;
    let dropped = clip.dropped;
    for (const [i, beat] of clip.beats.entries()) {
      if (beat[0] === "lift" || beat[0] === "relay") dropped = 0;
      if (clip.captions[i]) {
        caption.append(`${clip.captions[i]} `);
        caption.scrollTop = caption.scrollHeight;
        this.reactTo(beat[0], clip.turn);
      }
      const counted = beat[0] === "drop" && aloud && !this.skipping && speak([{ text: String(++dropped) }]);
      await this.playBeat(beat, this.skipping ? 0 : times[i] * slowness(), clip.moments?.[i]);
      if (counted) await this.listen(counted);
    }
    this.board.spotlight();
    this.board.name();
  }

  /** A host who is playing cheers their own captures. @param {string} kind of event @param {string} turn */
  reactTo(kind, turn) {
    const isOwn = turn === "far" && this.panel.hasAttribute("data-host-plays");
    if (kind === "capture") this.panel.dataset.mood = isOwn ? "cheers" : "surprised";
    if (kind === "grand-slam") this.panel.dataset.mood = "surprised";
    if (kind === "extra-turn") this.panel.dataset.mood = "cheers";
    if (!this.skipping) playTune(kind);
  }

  /** @param {import("./pace.js").Beat} beat @param {number} time @param {string} [moment] its banner, if not that of its kind */
  async playBeat([kind, cell, to], time, moment) {
    const board = this.board;
    const lifts = kind === "lift" || kind === "relay";
    const landing = kind === "drop" ? cell : to;
    // A device that has fallen behind catches up by flying fewer seeds.
    const flight = this.due + time - performance.now() < shortestFlight ? 0 : time;
    // In a fast relay the banner stays up, since it would only flicker.
    if (kind !== "drop" && kind !== "skip" || time > 150) board.name(moment ?? kind);
    board.spotlight(aboutNoCell.has(moment ?? kind) ? undefined : cell);
    if (lifts) {
      board.reach(cell, 0);
      board.carry(cell, HAND, Infinity, flight * 0.8);
    } else if (kind === "drop") {
      board.carry(HAND, cell, 1, flight);
    } else if (kind === "discard") {
      board.liftAway(cell, flight);
    } else if (kind === "grand-slam") {
      board.liftRowAndLetFall(cell, flight);
    } else if (to !== undefined) {
      board.carry(cell, to, Infinity, flight);
    }
    if (kind === "drop" || kind === "skip") board.reach(cell, flight);
    await this.wait(time);
    if (kind === "discard") board.empty(cell);
    if (landing === undefined) return;
    board.recount(landing);
    if (!this.skipping) click(board.places[landing].classList.contains("store"));
  }

  /** Lets a number be said to its end. @param {Promise<void>} spoken */
  async listen(spoken) {
    await Promise.race([spoken, this.wait(longestNumber)]);
    this.due = performance.now();
  }

  /** Waits by a running deadline, so that a slow device does not add up delays. @param {number} time */
  async wait(time) {
    this.due += time;
    const left = this.due - performance.now();
    if (this.skipping || left <= 0) return;
    await new Promise((resolve) => {
      this.wake = () => resolve(undefined);
      setTimeout(resolve, left);
    });
  }
}
