// The match in progress: entering each play, undo and redo, and saving the record.

import { ask } from "../../api.js";
import { announce, download, fill, h, titleOf } from "../../dom.js";
import { load, save } from "../../store.js";
import { movePad, pilesPad } from "./pads.js";
import { badge, causeOf, fold, redraw, ruleList, scoreSheet, seats, table } from "./parts.js";
import { reviewText } from "./review.js";
import { saveMatch } from "./saved.js";

/**
 * @typedef {import("./parts.js").Scene & { pad: import("./pads.js").Pad | null, showing: import("./pads.js").Showing | null, leaders: number[], may_go_on: boolean }} Turn
 * @typedef {{ record: string, piles: string[][], at: number }} Draft
 */

const DRAFT = "score:piles";

/** @param {import("./parts.js").Line} line */
const lineWords = ({ player, move, count }) =>
  `${player}: ${move}${count === null ? "" : `, count ${count}`} `;

/**
 * @param {import("../../main.js").Visit} visit
 * @param {import("./saved.js").Saved} saved
 */
export async function showMatch({ root, signal }, saved) {
  /** @type {(at: number, entry?: object) => Promise<Turn>} */
  const send = (at, entry) =>
    ask(
      "score",
      { record: saved.records[at], names: saved.names, counts_hands: saved.countsHands, ...entry },
      signal,
    );
  /** @type {Turn} */
  let turn;
  try {
    turn = await send(saved.at);
  } catch (error) {
    const again = h("button", { class: "primary", onclick: () => location.reload() }, "Try again");
    const anew = h("a", { class: "button", href: "#/score/new" }, "New match");
    const cause = h("p", { class: "message bad", role: "alert" }, causeOf(error));
    return fill(root, h("h1", {}, "Keep score"), cause, h("div", { class: "row" }, again, anew));
  }
  let draft = load(DRAFT, /** @type {Draft | null} */ (null));
  let isBusy = false;
  const message = h("p", { class: "message bad", role: "alert" });
  const typed = h("input", {
    "aria-label": "A typed move",
    placeholder: "Or type a move",
    "data-key": "typed",
    autocapitalize: "none",
    autocomplete: "off",
  });

  /**
   * Go to a record of the undo list, and make an entry there if one is given. Taps that come while
   * the server works are dropped, since they were aimed at the old controls.
   * @param {number} at
   * @param {object} [entry]
   */
  async function go(at, entry) {
    if (isBusy || !(at in saved.records)) return;
    isBusy = true;
    root.ariaBusy = "true";
    try {
      const before = turn.record;
      turn = await send(at, entry);
      saved.at = at;
      if (entry && turn.record !== before) saved.records.splice(++saved.at, Infinity, turn.record);
      if (!saveMatch(saved)) return;
      fill(message);
      typed.value = "";
      redraw(root, draw);
      announce(
        [lastPlay().textContent, turn.sheet.outcome, turn.pad?.prompt].filter(Boolean).join(". "),
      );
    } catch (error) {
      fill(message, causeOf(error));
      message.scrollIntoView({ block: "nearest" });
    } finally {
      isBusy = false;
      root.ariaBusy = null;
    }
  }

  const enter = (/** @type {object} */ entry) => go(saved.at, entry);
  const roundLines = () => turn.sheet.lines.filter((line) => line.round === turn.sheet.round);

  function lastPlay() {
    const line = roundLines().at(-1);
    return h("p", { class: "last" }, line ? [lineWords(line), badge(line.points)] : []);
  }

  /** @param {import("./pads.js").Showing} showing */
  function freshDraft({ holders }) {
    return { record: turn.record, piles: holders.map(({ known }) => [...known]), at: 0 };
  }

  /** @param {Draft | null} next */
  function setDraft(next) {
    draft = next;
    save(DRAFT, draft);
    fill(message);
    redraw(root, draw);
  }

  function leaders() {
    const button = (/** @type {number} */ seat) => {
      const { name, is_to_play } = turn.sheet.seats[seat];
      const attributes = { "aria-pressed": String(is_to_play), "data-key": `leads ${seat}` };
      return h("button", { ...attributes, onclick: () => enter({ leads: seat }) }, name);
    };
    return h(
      "div",
      { class: "row", role: "group", "aria-label": "Who starts?" },
      h("b", {}, "Who starts?"),
      turn.leaders.map(button),
    );
  }

  function controls() {
    const { pad, showing } = turn;
    if (showing?.is_due && draft?.record !== turn.record) draft = freshDraft(showing);
    if (showing && draft?.record === turn.record) {
      const onchange = () => save(DRAFT, draft);
      return [pilesPad(showing, draft, { enter, onchange, cancel: () => setDraft(null) })];
    }
    const onward = { class: "primary button", "data-next": true };
    if (turn.may_go_on)
      return [h("button", { ...onward, onclick: () => enter({ next_round: true }) }, "Next round")];
    if (!pad) return [h("a", { ...onward, href: "#/score/new" }, "Play again")];
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (typed.value.trim()) enter({ move: typed.value });
    };
    return [
      turn.leaders.length > 0 && leaders(),
      movePad(pad, enter),
      h("form", { class: "typed", onsubmit }, typed, h("button", {}, "Enter")),
      showing && h("button", { onclick: () => setDraft(freshDraft(showing)) }, "End the round"),
    ];
  }

  function saveRecord() {
    download(`${turn.sheet.game}.json`, `${turn.record}\n`, "application/json");
  }

  /** @type {(label: string, at: number) => HTMLElement} */
  const travel = (label, at) =>
    h(
      "button",
      {
        class: "repeats",
        disabled: !(at in saved.records),
        "data-key": label,
        onclick: () => go(at),
      },
      label,
    );

  function draw() {
    const { sheet } = turn;
    const moves = roundLines().map((line) => h("li", {}, lineWords(line), badge(line.points)));
    fill(
      root,
      h(
        "div",
        { class: "heading" },
        h(
          "h1",
          {},
          titleOf(sheet.game),
          " ",
          h("small", { class: "faint" }, `round ${sheet.round}`),
        ),
        travel("Undo", saved.at - 1),
        travel("Redo", saved.at + 1),
      ),
      h(
        "div",
        { class: "with-panel" },
        h(
          "div",
          { class: "stack" },
          seats(sheet),
          table(turn),
          lastPlay(),
          h("p", { class: "message good" }, sheet.outcome),
          message,
          controls(),
        ),
        h(
          "div",
          { class: "stack" },
          scoreSheet(sheet),
          h(
            "div",
            { class: "card folds" },
            moves.length > 0 && fold("This round’s moves", h("ol", {}, moves)),
            fold("Rules", ruleList(sheet.rules)),
          ),
          h(
            "div",
            { class: "pairs" },
            h("button", { onclick: saveRecord }, "Save the record"),
            h("button", { onclick: () => reviewText(turn.record) }, "Step through"),
            h("a", { class: "button", href: "#/score/new" }, "New match"),
            h("a", { class: "button", href: "#/score/open" }, "Open a record"),
          ),
        ),
      ),
    );
  }

  const onkey = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key.toLowerCase();
    if (event.target === typed || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key))
      return;
    event.preventDefault();
    go(saved.at + (key === "y" || event.shiftKey ? 1 : -1));
  };
  addEventListener("keydown", onkey, { signal });
  draw();
}
