// Opening a record, and stepping through it.

import { Latest, Refusal, ask, causeOf } from "../../api.js";
import { button, field, select } from "../../controls.js";
import { announce, fill, h, sentence, titleOf } from "../../dom.js";
import { redraw } from "../../redraw.js";
import { load, replace, save } from "../../store.js";
import { decode } from "../own/files.js";
import { showVerdicts } from "../verdicts.js";
import { beginMatch } from "./saved.js";
import { badge, scoreSheet, seats, table, title } from "./sheet.js";

/** @import { Visit } from "../../main.js" */

const KEY = "score:reading";
const EXAMPLE = "game: all-fives\nplayers: Anna, Boris\nmoves: 6-6, 6-3 on 6, 6-2 on 6";

/** @typedef {Sent<"score/review"> & { countsHands?: boolean }} Reading */

/**
 * Step through a record. That of a match in progress comes with the match's settings.
 * @param {Reading} reading
 */
export function reviewText(reading) {
  replace(KEY, reading);
  location.hash = "#/score/open/steps";
}

/** @param {Api["Moment"]} moment */
function told({ words, moves, is_shown, is_fault }) {
  if (is_fault) return "This is the table at the fault.";
  return moves > 0 && !is_shown ? `Move ${moves}. ${words}` : words;
}

/** @param {Visit} visit */
export async function showReview(visit) {
  const reading = load(KEY, /** @type {Reading} */ ({ text: "" }));
  await (visit.parts[1] && reading.text ? showSteps : showForm)(visit, reading);
}

/** @type {(visit: Visit, reading: Reading) => Promise<void>} */
async function showForm({ root, signal }, reading) {
  const games = await ask("score/games", undefined, signal);
  const text = h("textarea", { rows: 8, placeholder: EXAMPLE, spellcheck: "false" }, reading.text);
  const message = h("p", { class: "message bad", role: "alert" });
  let { game } = reading;

  async function open() {
    try {
      await ask("score/review", { text: text.value, game }, signal);
      reviewText({ text: text.value, game });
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
  const choices = [["", "As the record says"], ...games.map(({ name }) => [name, titleOf(name)])];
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
      field("Paste a record", text),
      field(
        "Game",
        select("game", choices, game, (name) => (game = name || undefined)),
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
async function showSteps({ root, signal }, { countsHands, ...reading }) {
  let review = await ask("score/review", reading, signal);
  let wanted = { ...reading, at: review.at };
  const asking = new Latest(signal);
  const message = h("p", { class: "message bad", role: "alert" });

  /** @param {{ at: number, index?: number }} place */
  function go({ at, index = wanted.index }) {
    wanted = { ...wanted, at, index };
    asking.run(showWanted, (cause) => fill(message, cause));
  }

  /** @param {AbortSignal} signal */
  async function showWanted(signal) {
    review = await ask("score/review", wanted, signal);
    if (!save(KEY, { ...wanted, countsHands })) return;
    fill(message);
    redraw(root, draw);
    announce(review.moments[review.at].words);
  }

  const step = (/** @type {number} */ by) =>
    go({ at: Math.max(0, Math.min(review.moments.length - 1, wanted.at + by)) });

  /** @type {(label: string, sign: string, by: number) => HTMLElement} */
  const stepper = (label, sign, by) => {
    const disabled = review.at === (by < 0 ? 0 : review.moments.length - 1);
    return button(sign, () => step(by), { class: "repeats", "aria-label": label, disabled });
  };

  /** @type {(moment: Api["Moment"], at: number) => HTMLElement} */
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
    const request = (/** @type {AbortSignal} */ closing) => ask("score/verdicts", body, closing);
    return button(label, () => showVerdicts(root, label, request, signal));
  }

  function draw() {
    const { sheet, moments, at } = review;
    const fault = moments.find((moment) => moment.is_fault);
    const list = h(
      "div",
      { class: "card moments", role: "group", "aria-label": "Moves" },
      moments.map(listed),
    );
    const records = Array.from({ length: review.records }, (_, index) => [
      index,
      `${index + 1} of ${review.records}`,
    ]);
    fill(
      root,
      h(
        "div",
        { class: "heading" },
        title(sheet),
        h("a", { class: "button", href: "#/score/open" }, "Open another"),
      ),
      records.length > 1 &&
        field(
          "Record",
          select("record", records, wanted.index ?? 0, (index) =>
            go({ at: 0, index: Number(index) }),
          ),
        ),
      fault
        ? h("p", { class: "message bad" }, sentence(fault.words))
        : h("p", { class: "message good" }, "The record is valid."),
      h(
        "div",
        { class: "with-panel" },
        h(
          "div",
          { class: "stack" },
          h(
            "div",
            { class: "steppers" },
            stepper("First", "«", -Infinity),
            stepper("Previous", "‹", -1),
            stepper("Next", "›", 1),
            stepper("Last", "»", Infinity),
          ),
          message,
          table(review),
          h(
            "p",
            { class: "last", tabindex: -1, "data-next": true },
            told(moments[at]),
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
          h(
            "button",
            { onclick: () => beginMatch(review, countsHands ?? review.counts_hands) },
            "Keep score from here",
          ),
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
