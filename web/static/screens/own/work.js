// What the user has entered for one kind: as the browser keeps it, and as it was at each step.

import { load, save } from "../../store.js";
import { UndoStack } from "../../undo.js";
import { doubtsOf, follow } from "./picture/marks.js";

/**
 * @typedef {object} State
 * @property {boolean} isText Is the text box shown? If not, the draft is.
 * @property {boolean} isPicture Is the draft shown over its picture?
 * @property {string} text
 * @property {number} chosen Which of the text's puzzles is meant.
 * @property {Api["Draft"]} draft
 * @property {Options} options
 * @property {string[]} doubts The cells and tiles to look at.
 * @property {import("./picture/marks.js").Photo | null} [photo]
 * @property {string} [agreed] The `contents` when the text or the draft was last made from the other.
 * @property {string} [typed] The user's last text, which may hold more than a draft can.
 * @property {boolean} [isEdited] False while it is blank, or just as it was opened.
 */

const MAX_UNDO = 200;

/** @param {State} state */
export const contents = ({ text, chosen, draft, options }) =>
  JSON.stringify([text, chosen, draft, options]);

export class Work {
  /**
   * @param {Api["KindInfo"]} kind
   * @param {Api["Draft"][]} blanks A kind that has none is only typed.
   * @param {string} key Where the browser keeps it.
   */
  constructor(kind, blanks, key, usualTop = 6) {
    this.kind = kind;
    this.blanks = blanks;
    this.key = key;
    this.usualTop = usualTop;
    this.state = load(key, this.fresh());
    this.#complete();
    this.doubts = new Set(this.state.doubts);
    this.stack = new UndoStack([JSON.stringify(this.state)], 1, 1);
  }

  /** Give a stored draft what only later ones have. A kind that was only typed has none. */
  #complete() {
    /** @type {State} */
    const state = this.state;
    const isAgreed = state.agreed === contents(state);
    const blank = this.blank(state.draft?.top);
    if (!blank) return;
    state.draft = { ...blank, ...state.draft };
    state.draft.piles = state.draft.piles.map((pile) => ({
      ...blank.piles.find(({ label }) => label === pile.label),
      ...pile,
    }));
    if (isAgreed) state.agreed = contents(state);
  }

  /** @returns {Api["Draft"]} */
  blank(top = this.usualTop) {
    return structuredClone(this.blanks.find((each) => each.top === top) ?? this.blanks[0]);
  }

  get isBlank() {
    const { draft } = this.state;
    return JSON.stringify(draft) === JSON.stringify(this.blank(draft?.top));
  }

  /** @returns {State} */
  fresh() {
    return {
      isText: !this.blanks.length,
      isPicture: false,
      text: "",
      chosen: 0,
      draft: this.blank(),
      options: {},
      doubts: [],
      photo: null,
      agreed: "",
      typed: "",
      isEdited: false,
    };
  }

  /** Bring the picture's marks and the doubts up to date with the draft. */
  #settle() {
    const { state } = this;
    if (state.photo) {
      follow(state.photo, state.draft, this.doubts);
      this.doubts = new Set(doubtsOf(state.photo));
    }
    state.doubts = [...this.doubts];
  }

  /** Save it. Return false if another tab has gone on with it. */
  save() {
    this.#settle();
    return save(this.key, this.state);
  }

  /**
   * Make a change, which is a step to undo unless it `joins` the last.
   * @param {() => unknown} change
   * @param {boolean} joins
   */
  change(change, joins) {
    const before = JSON.stringify(this.state);
    change();
    this.#settle();
    const after = JSON.stringify(this.state);
    const stack = joins ? this.stack.amended(after) : this.stack.amended(before).pushed(after);
    this.stack = stack.trimmed((steps) => steps.length > MAX_UNDO);
  }

  /** @param {Partial<State>} next */
  take(next) {
    Object.assign(this.state, next);
    if (next.doubts) this.doubts = new Set(next.doubts);
  }

  /** Undo or redo. A picture's reading stays in the view that it has now. @param {number} by */
  travel(by) {
    this.stack = this.stack.moved(by);
    const then = { ...this.fresh(), ...JSON.parse(this.stack.last) };
    this.take(then.photo ? { ...then, isPicture: this.state.isPicture } : then);
  }

  /** Ask before something that is opened takes the place of the user's own work. */
  mayBeReplaced() {
    if (!this.save()) return false;
    const { isEdited, isText, text } = this.state;
    const hasWork = isEdited !== false && (isText ? text.trim() : !this.isBlank);
    return !hasWork || confirm(`Replace the ${this.kind.title} that you were entering?`);
  }
}
