// One game: its turns, and the server's view of them.

import { anyOf, ask } from "../../api.js";

/** @typedef {import("./types.js").Table} Table */

const MAX_REMEMBERED = 40; // positions, so that undo and redo need no request

export const phone = matchMedia("(max-width: 600px)");

export class Game {
  /** @type {string[][]} */
  turns = [];
  done = 0;
  /** @type {Map<string, Table>} */
  #tables = new Map();

  /**
   * @param {string} kind
   * @param {Table} table The position before any move.
   * @param {AbortSignal} signal
   */
  constructor(kind, table, signal) {
    this.kind = kind;
    this.table = table;
    this.signal = signal;
    /** The turns that can't be undone: the computer's, before the person's first. */
    this.floor = table.against?.reply ? 1 : 0;
    this.#tables.set(JSON.stringify([phone.matches, []]), table);
  }

  get moves() {
    return this.turns.slice(0, this.done).flat();
  }

  /**
   * Return the position after some moves.
   * @param {string[]} moves
   * @returns {Promise<Table>}
   */
  async tableAfter(moves) {
    const key = JSON.stringify([phone.matches, moves]);
    const table = this.#tables.get(key) ?? (await ask("play", this.#body(moves), this.signal));
    this.#tables.delete(key);
    this.#tables.set(key, table);
    if (this.#tables.size > MAX_REMEMBERED) this.#tables.delete([...this.#tables.keys()][0]);
    return table;
  }

  /**
   * Go to a place in a list of turns. If the server refuses, nothing changes.
   * @param {number} done
   * @param {string[][]} turns
   */
  async go(done, turns = this.turns) {
    this.table = await this.tableAfter(turns.slice(0, done).flat());
    [this.turns, this.done] = [turns, done];
  }

  /** @param {string[]} moves */
  play(moves) {
    return this.go(this.done + 1, [...this.turns.slice(0, this.done), moves]);
  }

  /** Make the move that needs no asking. It joins the last turn, to be undone with it. */
  async reply() {
    const move = this.table.against?.reply;
    if (!move) return;
    const turns = this.turns.slice(0, this.done);
    turns.push([...(turns.pop() ?? []), move]);
    await this.go(turns.length, turns);
  }

  /** Take back a turn. Against the computer, go back to the last real choice. */
  async undo() {
    if (this.done <= this.floor) return;
    do await this.go(this.done - 1);
    while (this.done > this.floor && this.table.against?.is_stop === false);
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<import("../verdicts.js").Verdicts>}
   */
  review(signal) {
    return ask("play/review", this.#body(this.moves), anyOf(signal, this.signal));
  }

  /**
   * @param {"check" | "hint" | "step" | "back"} question
   * @param {string[]} moves
   * @param {AbortSignal} signal
   * @returns {Promise<import("./types.js").Stage[]>}
   */
  help(question, moves, signal) {
    return ask(`play/${question}`, this.#body(moves), anyOf(signal, this.signal));
  }

  /** @param {string[]} moves */
  #body(moves) {
    const { p, ...options } = this.table.link;
    const which = this.table.against ? { puzzle: p, options } : { puzzle: this.table.puzzle };
    return { kind: this.kind, ...which, moves, narrow: phone.matches };
  }
}

/**
 * Return how many turns are left whole when so many moves are taken back.
 * @param {string[][]} turns
 * @param {number} back
 */
export function turnsBefore(turns, back) {
  let done = turns.length;
  while (back > 0 && done > 0) back -= turns[--done].length;
  return done;
}
