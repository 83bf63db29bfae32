// Undo and redo: the stack, its buttons and its keys.

import { button } from "./controls.js";

/**
 * The steps that were taken. A stack never changes, so a screen can try a new one on the server
 * before it takes it on.
 * @template T
 */
export class UndoStack {
  /**
   * @param {T[]} steps
   * @param {number} done The steps from here on were undone, and can be redone.
   * @param {number} floor So many at the start can't be undone.
   */
  constructor(steps, done = steps.length, floor = 0) {
    this.steps = steps;
    this.done = done;
    this.floor = floor;
  }

  get taken() {
    return this.steps.slice(0, this.done);
  }

  get last() {
    return this.steps[this.done - 1];
  }

  /** @param {number} by -1 to undo, 1 to redo */
  canMove(by) {
    return this.floor <= this.done + by && this.done + by <= this.steps.length;
  }

  /** @param {number} by */
  moved(by) {
    return new UndoStack(this.steps, this.done + by, this.floor);
  }

  /** Add a step, in place of those that were undone. @param {T} step */
  pushed(step) {
    return new UndoStack([...this.taken, step], this.done + 1, this.floor);
  }

  /** Replace the last step, if there is one. @param {T} step */
  amended(step) {
    return this.moved(this.done ? -1 : 0).pushed(step);
  }

  /** Forget the oldest steps while there are too many. @param {(steps: T[]) => boolean} areTooMany */
  trimmed(areTooMany) {
    let cut = 0;
    while (this.done - cut > this.floor && areTooMany(this.steps.slice(cut))) cut++;
    return new UndoStack(this.steps.slice(cut), this.done - cut, this.floor);
  }
}

/** @typedef {(by: number) => unknown} Travel Undoes a step if given -1, and redoes one if given 1. */

/**
 * @param {UndoStack<unknown>} stack
 * @param {Travel} travel
 */
export function undoButtons(stack, travel, isLocked = false) {
  return Object.entries({ Undo: -1, Redo: 1 }).map(([label, by]) =>
    button(label, () => travel(by), { class: "repeats", disabled: isLocked || !stack.canMove(by) }),
  );
}

/**
 * Obey Ctrl-Z, Ctrl-Shift-Z and Ctrl-Y until the user leaves. A box of text has its own undo.
 * @param {AbortSignal} signal
 * @param {Travel} travel
 */
export function onUndoKeys(signal, travel) {
  /** @param {KeyboardEvent} event */
  function obey(event) {
    const by = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (!by || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (isTyping || document.querySelector("dialog")) return;
    event.preventDefault();
    travel(by);
  }
  addEventListener("keydown", obey, { signal });
}
