// One game: its turns, and the server's view of them.

import { ask } from "../../api.js";
import { UndoStack } from "../../undo.js";

/** @typedef {UndoStack<string[]>} Turns A turn is the moves of one gesture. */

const MAX_REMEMBERED = 40; // positions, so that undo and redo need no request

export const phone = matchMedia("(max-width: 600px)");

export class Game {
  /** @type {Map<string, Api["TableShown"]>} */
  #tables = new Map();
  /** @type {(moves: string[]) => void} Is told of each hint, and each step of the solution. */
  onhint = () => {};

  /**
   * @param {string} kind
   * @param {Api["TableShown"]} table The position before any move.
   * @param {AbortSignal} signal
   */
  constructor(kind, table, signal) {
    this.kind = kind;
    this.table = table;
    this.signal = signal;
    /** @type {Turns} The computer's turn before the person's first can't be undone. */
    this.turns = new UndoStack([], 0, table.against?.reply ? 1 : 0);
    this.#tables.set(JSON.stringify([phone.matches, []]), table);
  }

  get moves() {
    return this.turns.taken.flat();
  }

  /**
   * Return the position after some moves.
   * @param {string[]} moves
   */
  async tableAfter(moves) {
    const key = JSON.stringify([phone.matches, moves]);
    const table = this.#tables.get(key) ?? (await ask("play", this.#body(moves), this.signal));
    this.#tables.delete(key);
    this.#tables.set(key, table);
    if (this.#tables.size > MAX_REMEMBERED) this.#tables.delete([...this.#tables.keys()][0]);
    return table;
  }

  /** Go to the end of some turns. If the server refuses, nothing changes. @param {Turns} turns */
  async go(turns) {
    this.table = await this.tableAfter(turns.taken.flat());
    this.turns = turns;
  }

  /** @param {string[][]} turns @param {number} done */
  adopt(turns, done) {
    return this.go(new UndoStack(turns, done, this.turns.floor));
  }

  /** @param {string[]} moves */
  play(moves) {
    return this.go(this.turns.pushed(moves));
  }

  /** Make the move that needs no asking. It joins the last turn, to be undone with it. */
  async reply() {
    const move = this.table.against?.reply;
    if (move) await this.go(this.turns.amended([...(this.turns.last ?? []), move]));
  }

  /** Undo or redo a turn. Against the computer, undo to the last real choice. @param {number} by */
  async travel(by) {
    while (this.turns.canMove(by)) {
      await this.go(this.turns.moved(by));
      if (by > 0 || this.table.against?.is_stop !== false) return;
    }
  }

  /**
   * Ask about the position after some moves.
   * @template {"check" | "hint" | "step" | "back" | "review"} Q
   * @param {Q} question
   * @param {AbortSignal} signal
   * @returns {Promise<Reply<`play/${Q}`>>}
   */
  async ask(question, signal, moves = this.moves) {
    const reply = await ask(`play/${question}`, /** @type {any} */ (this.#body(moves)), signal);
    if (question === "hint" || question === "step") this.onhint(moves);
    return reply;
  }

  /** Ask why some steps make no move. @param {string[]} steps */
  async objectionTo(steps) {
    return (await ask("play/why", { ...this.#body(this.moves), steps }, this.signal)).at(0);
  }

  /** @param {string[]} moves @returns {Sent<"play">} */
  #body(moves) {
    const { p, ...options } = this.table.link;
    const puzzle = typeof p === "string" ? p : null;
    const which = this.table.against ? { puzzle, options } : { puzzle: this.table.puzzle };
    return { kind: this.kind, ...which, moves, narrow: phone.matches };
  }
}

/**
 * Undo the turns that hold the last so many moves.
 * @param {Turns} turns
 * @param {number} back
 */
export function takenBack(turns, back) {
  for (; back > 0 && turns.done > 0; turns = turns.moved(-1)) back -= turns.last.length;
  return turns;
}
