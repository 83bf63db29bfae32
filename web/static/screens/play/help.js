// Checks, hints in stages, and stepping through a solution beside the player's own game.

import { h } from "../../dom.js";
import { turnsBefore } from "./game.js";

/**
 * @typedef {import("./types.js").Stage} Stage
 * @typedef {{ stage: Stage, turns: string[][], table: import("./types.js").Table }} Step
 */

/** @type {Record<string, string>} */
const TONES = { solved: "good", impossible: "bad" };

export class Help {
  /** @type {Stage[]} */
  #stages = [];
  /** @type {Step[]} */
  #steps = [];
  #at = 0;
  #asking = new AbortController();

  /**
   * @param {import("./game.js").Game} game
   * @param {(job: () => unknown) => () => void} act Makes a listener that does a job and redraws.
   */
  constructor(game, act) {
    this.game = game;
    this.act = act;
  }

  /** The step of a solution that is shown in place of the game, if one is. */
  get step() {
    return this.#steps.at(this.#at);
  }

  get stage() {
    return this.step?.stage ?? this.#stages.at(this.#at);
  }

  /** Stop any search that is still running. */
  stop() {
    this.#asking.abort();
    this.#asking = new AbortController();
  }

  close() {
    [this.#stages, this.#steps, this.#at] = [[], [], 0];
  }

  /**
   * Asking for a hint again tells more of it.
   * @param {"check" | "hint" | "back"} question
   */
  async ask(question) {
    if (question === "hint" && this.#stages.length > 1) {
      this.#at = Math.min(this.#at + 1, this.#stages.length - 1);
      return;
    }
    const stages = await this.game.help(question, this.game.moves, this.#asking.signal);
    this.close();
    this.#stages = stages;
  }

  /** Show the next step of a solution, which starts from the player's position. */
  async forward() {
    const { game, step } = this;
    if (step && this.#at + 1 < this.#steps.length) return void this.#at++;
    if (step && this.#isLast(step)) return;
    const before = step?.turns ?? game.turns.slice(0, game.done);
    const [stage] = await game.help("step", before.flat(), this.#asking.signal);
    const turns = before.slice(0, turnsBefore(before, stage.back));
    if (stage.moves.length) turns.push(stage.moves);
    const table = await game.tableAfter(turns.flat());
    this.#stages = [];
    this.#at = this.#steps.push({ stage, turns, table }) - 1;
  }

  backward() {
    if (this.#at) this.#at--;
    else this.close();
  }

  /** @param {Step} step */
  #isLast({ stage, table }) {
    return table.is_over || !(stage.moves.length || stage.back);
  }

  /** @param {Stage} stage */
  async #follow({ moves, back }) {
    const { game } = this;
    if (back) await game.go(turnsBefore(game.turns.slice(0, game.done), back));
    if (moves.length) await game.play(moves);
    this.close();
  }

  /** @param {Step} step */
  async #adopt({ turns }) {
    await this.game.go(turns.length, turns);
    this.close();
  }

  /** Return the offer to look at the face-down stock of a lost game. */
  lookBackButton() {
    const onclick = this.act(() => this.ask("back"));
    return h("button", { onclick, class: "primary" }, "Look for the move that lost");
  }

  /** Return what the help says, and its buttons. */
  card() {
    const { stage, step } = this;
    if (!stage) return [];
    /** @type {(label: string, job: () => unknown, more?: object) => HTMLElement} */
    const button = (label, job, more) => h("button", { onclick: this.act(job), ...more }, label);
    const main = { class: "primary", "data-id": "go-on" };
    const buttons = step
      ? [
          button("Back", () => this.backward(), { class: "repeats", "data-id": "back" }),
          button("Next", () => this.forward(), {
            ...main,
            class: "primary repeats",
            disabled: this.#isLast(step),
          }),
          button("Play from here", () => this.#adopt(step)),
        ]
      : [
          this.#at + 1 < this.#stages.length && button("Tell me more", () => this.#at++, main),
          stage.offers_look_back && this.lookBackButton(),
          Boolean(stage.moves.length || stage.back) &&
            button(stage.action, () => stage === this.stage && this.#follow(stage), main),
        ];
    const count = this.#stages.length;
    const title = step ? `Step ${this.#at + 1}` : count > 1 && `Hint ${this.#at + 1} of ${count}`;
    return [
      h(
        "div",
        { class: `message told ${TONES[stage.status ?? ""] ?? ""}`, tabindex: 0 },
        title && h("strong", {}, `${title}. `),
        stage.lines.map((line) => h("span", {}, line)),
      ),
      h(
        "div",
        { class: "row" },
        buttons,
        button("✕", () => this.close(), { class: "shut", "aria-label": "Close the help" }),
      ),
    ];
  }
}
