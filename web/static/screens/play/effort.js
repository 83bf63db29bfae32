// Counting the time and the hints that a puzzle takes.

import { effortOf, keepEffort } from "./progress.js";

const TICK = 1000; // milliseconds
const LONGEST_TICK = 3000; // after a longer one, the device has been asleep
const MOST_UNSAVED = 10_000;

/**
 * Time counts while the puzzle is unsolved and in view: its tab is shown, with no dialog over it.
 * Each tab adds its share to what is kept, so none is lost to another.
 */
export class Meter {
  #game;
  #blank;
  #unsaved = 0; // milliseconds
  /** @type {number | undefined} When it was last seen to be running. */
  #since;
  /** @type {Set<string>} The positions whose hint is counted. */
  #hinted = new Set();

  /**
   * @param {import("./game.js").Game} game With any saved moves made.
   * @param {import("./progress.js").Named} name
   */
  constructor(game, { kind, puzzle }) {
    const { signal, turns } = game;
    this.#game = game;
    const isWhole = turns.steps.length <= turns.floor;
    this.#blank = { kind, puzzle, seconds: 0, hints: 0, isWhole, wasWon: game.table.is_over };
    game.onhint = (moves) => {
      if (!this.#hinted.has(String(moves))) this.save(1);
      this.#hinted.add(String(moves));
    };
    const timer = setInterval(
      () => (this.#unsaved < MOST_UNSAVED ? this.#tick() : this.save()),
      TICK,
    );
    document.addEventListener("visibilitychange", () => this.save(), { signal });
    addEventListener("pagehide", () => this.save(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.save();
    });
    this.#tick();
  }

  get effort() {
    return effortOf(this.#blank) ?? this.#blank;
  }

  #tick() {
    const now = performance.now();
    this.#unsaved += Math.min(now - (this.#since ?? now), LONGEST_TICK);
    const isInView = !document.hidden && !document.querySelector("dialog[open]");
    this.#since = isInView && !this.#game.table.is_over ? now : undefined;
  }

  /** Bring what is kept up to date. A puzzle that was solved and is begun again starts from nought. */
  save(newHints = 0) {
    this.#tick();
    const { table, turns } = this.#game;
    const { effort } = this;
    const seconds = effort.seconds + Math.round(this.#unsaved) / 1000;
    const wasWon = effort.wasWon || table.is_over;
    this.#unsaved = 0;
    if (wasWon && !turns.canMove(-1)) {
      this.#hinted.clear();
      keepEffort({ ...this.#blank, isWhole: true, wasWon: false });
    } else keepEffort({ ...effort, seconds, hints: effort.hints + newHints, wasWon });
  }
}
