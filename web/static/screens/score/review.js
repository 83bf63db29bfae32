// Opening a record, and stepping through it.

import { anyOf, ask, Refusal } from "../../api.js";
import { announce, field, fill, h, sentence, titleOf } from "../../dom.js";
import { load, replace, save } from "../../store.js";
import { decode } from "../own/files.js";
import { showVerdicts } from "../verdicts.js";
import { badge, causeOf, redraw, scoreSheet, seats, select, table } from "./parts.js";
import { beginMatch } from "./saved.js";

/**
 * @typedef {{ text: string, game?: string, index?: number, at?: number }} Reading
 * @typedef {{ words: string, moves: number, points: number, is_shown: boolean, is_fault: boolean }} Moment
 * @typedef {import("./parts.js").Scene & { known: number[], records: number, notes: string[], moments: Moment[], at: number }} Review
 * @typedef {import("../../main.js").Visit} Visit
 */

const KEY = "score:reading";
const EXAMPLE = "game: all-fives\nplayers: Anna, Boris\nmoves: 6-6, 6-3 on 6, 6-2 on 6";

/**
 * Step through a record.
 * @param {string} text
 * @param {string} [game]
 */
export function reviewText(text, game) {
  replace(KEY, { text, game });
  location.hash = "#/score/open/steps";
}

/** @param {Visit} visit */
export async function showReview(visit) {
  const reading = load(KEY, /** @type {Reading} */ ({ text: "" }));
  await (visit.parts[1] && reading.text ? showSteps : showForm)(visit, reading);
}

/** @type {(visit: Visit, reading: Reading) => Promise<void>} */
async function showForm({ root, signal }, reading) {
  /** @type {{ name: string }[]} */
  const games = await ask("score/games", undefined, signal);
  const text = h("textarea", { rows: 8, placeholder: EXAMPLE, spellcheck: "false" }, reading.text);
  const message = h("p", { class: "message bad", role: "alert" });
  let { game } = reading;

  async function open() {
    try {
      await ask("score/review", { text: text.value, game }, signal);
      reviewText(text.value, game);
    } catch (error) {
      const line = error instanceof Refusal && error.fault.line;
      fill(message, line ? `Line ${line}. ` : "", causeOf(error));
    }
  }

  const file = h("input", {
    type: "file",
    hidden: true,
    onchange: async () => {
      if (!file.files?.length) return;
      const [chosen] = file.files;
      file.value = "";
      try {
        text.value = (await decode(chosen, signal)).text;
      } catch (error) {
        return fill(message, causeOf(error));
      }
      await open();
    },
  });
  /** @type {[string, string][]} */
  const choices = games.map(({ name }) => [name, titleOf(name)]);
  fill(
    root,
    h(
      "div",
      { class: "heading" },
      h("h1", {}, "Open a record"),
      h("a", { class: "button", href: "#/score" }, "Keep score"),
    ),
    h(
      "div",
      { class: "card stack narrow" },
      field("Paste a record, as text or JSON", text),
      field(
        "Game",
        select(
          [["", "As the record says"], ...choices],
          game ?? "",
          "game",
          (name) => (game = name || undefined),
        ),
      ),
      message,
      h(
        "div",
        { class: "row even" },
        h("button", { class: "primary", onclick: open }, "Open"),
        h("button", { onclick: () => file.click() }, "Choose a file"),
        file,
      ),
    ),
  );
}

/** @type {(visit: Visit, reading: Reading) => Promise<void>} */
async function showSteps({ root, signal }, reading) {
  /** @type {Review} */
  let review = await ask("score/review", reading, signal);
  let wanted = { ...reading, at: review.at };
  const message = h("p", { class: "message bad", role: "alert" });

  /** @param {Partial<Reading>} changes */
  async function go(changes) {
    const mine = (wanted = { ...wanted, at: 0, ...changes });
    try {
      const reply = await ask("score/review", mine, signal);
      if (mine !== wanted) return;
      review = reply;
      if (!save(KEY, mine)) return;
      fill(message);
      redraw(root, draw);
      announce(review.moments[review.at].words);
    } catch (error) {
      fill(message, causeOf(error));
    }
  }

  const step = (/** @type {number} */ by) =>
    go({ at: Math.max(0, Math.min(review.moments.length - 1, wanted.at + by)) });

  /** @type {(label: string, sign: string, by: number) => HTMLElement} */
  const stepper = (label, sign, by) => {
    const disabled = review.at === (by < 0 ? 0 : review.moments.length - 1);
    return h(
      "button",
      {
        class: "repeats",
        "aria-label": label,
        "data-key": label,
        disabled,
        onclick: () => step(by),
      },
      sign,
    );
  };

  /** @type {(moment: Moment, at: number) => HTMLElement} */
  const listed = ({ words, moves, points, is_shown, is_fault }, at) =>
    h(
      "button",
      {
        class: is_fault && "fault",
        "aria-current": at === review.at && "step",
        "data-key": `moment ${at}`,
        onclick: () => go({ at }),
      },
      h("small", {}, is_fault ? "✕" : moves > 0 && !is_shown && moves),
      h("span", {}, words),
      badge(points),
    );

  /** @param {number} seat */
  function judge(seat) {
    const label = `How did ${review.sheet.seats[seat].name} play?`;
    const body = { ...wanted, at: review.at, seat };
    const request = (/** @type {AbortSignal} */ closing) =>
      ask("score/verdicts", body, anyOf(closing, signal));
    return h("button", { onclick: () => showVerdicts(root, label, request) }, label);
  }

  function draw() {
    const { sheet, moments, at } = review;
    const fault = moments.find((moment) => moment.is_fault);
    const list = h(
      "div",
      { class: "card moments", role: "group", "aria-label": "Moves" },
      moments.map(listed),
    );
    /** @type {[number, string][]} */
    const records = Array.from({ length: review.records }, (_, index) => [
      index,
      `${index + 1} of ${review.records}`,
    ]);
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
        h("a", { class: "button", href: "#/score/open" }, "Open another"),
      ),
      records.length > 1 &&
        field(
          "Record",
          select(records, wanted.index ?? 0, "record", (index) => go({ index: Number(index) })),
        ),
      message,
      fault
        ? h("p", { class: "message bad" }, sentence(fault.words))
        : h("p", { class: "message good" }, "The record is valid."),
      h(
        "div",
        { class: "with-panel" },
        h(
          "div",
          { class: "stack" },
          table(review),
          h(
            "div",
            { class: "row even" },
            stepper("First", "«", -Infinity),
            stepper("Previous", "‹", -1),
            stepper("Next", "›", 1),
            stepper("Last", "»", Infinity),
          ),
          h(
            "p",
            { class: "last", tabindex: -1, "data-next": true },
            moments[at].is_fault ? "This is the table at the fault." : moments[at].words,
            " ",
            badge(moments[at].points),
          ),
          seats(sheet),
          h("p", { class: "message" }, sheet.outcome),
          review.notes.map((note) => h("p", { class: "faint" }, sentence(note))),
        ),
        h(
          "div",
          { class: "stack" },
          list,
          review.known.map(judge),
          scoreSheet(sheet),
          h("button", { onclick: () => beginMatch(review, true) }, "Keep score from here"),
        ),
      ),
    );
    const current = /** @type {HTMLElement} */ (list.children[at]);
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }

  const onkey = (/** @type {KeyboardEvent} */ event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && !(event.target instanceof HTMLSelectElement)) step(by);
  };
  addEventListener("keydown", onkey, { signal });
  draw();
}
