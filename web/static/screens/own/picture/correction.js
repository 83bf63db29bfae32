// The dialog in which one place of a picture is corrected.

import { button } from "../../../controls.js";
import { fill, h, sentence } from "../../../dom.js";
import { redraw } from "../../../redraw.js";
import { SIGNS, range } from "../desk.js";
import { around, drawing } from "./drawing.js";
import { shown } from "./marks.js";

/**
 * Each form shows a text, and calls `set` with another. A text that `isFinal` needs no more taps.
 * @typedef {(text: string, top: number, set: (text: string, isFinal?: boolean) => void) => HTMLElement[]} Form
 */

/** @param {string} label @param {number} top @param {string} chosen @param {(number: string) => void} choose */
function numbers(label, top, chosen, choose) {
  const keys = range(top + 1)
    .map(String)
    .map((n) =>
      button(n, () => choose(n), {
        class: "repeats",
        "aria-pressed": String(n === chosen),
        "data-key": label + n,
      }),
    );
  return h(
    "div",
    { class: "keys", role: "group", "aria-label": label },
    h("span", { class: "faint tip", "aria-hidden": "true" }, label),
    keys,
  );
}

/** @type {Record<import("./marks.js").Part["what"], Form>} */
const FORMS = {
  cell: () => [h("p", { class: "faint tip" }, "The board’s cells are changed in the editor.")],
  number: (text, top, set) => [numbers("Its number", top, text, (n) => set(n, true))],
  tile(text, top, set) {
    const [a = "", b = ""] = text.split("-");
    return [
      numbers("One half", top, a, (n) => set(`${n}-${b}`)),
      numbers("The other half", top, b, (n) => set(`${a}-${n}`)),
    ];
  },
  rule(text, _, set) {
    const [sign, digits] = [text.replace(/\d/g, ""), text.replace(/\D/g, "")];
    const signs = Object.entries(SIGNS).map(([each, name]) =>
      button(
        each.replace("!=", "≠") || name,
        () => set(each.includes("=") ? each : each + digits),
        {
          "aria-label": name,
          "aria-pressed": String(each === sign),
        },
      ),
    );
    const before = sign.includes("=") ? "" : sign;
    const tens = Math.floor(Number(digits) / 10);
    const put = (/** @type {number} */ n) => set(before + n);
    return [
      h("div", { class: "keys signs", role: "group", "aria-label": "Its sign" }, signs),
      numbers("Tens", 6, digits && String(tens), (n) => put(10 * +n + (+digits % 10))),
      numbers("Units", 9, digits.slice(-1), (n) => put(10 * tens + +n)),
    ];
  },
};

const COMPLETE = { cell: /^/, number: /\d/, tile: /\d-\d/, rule: /[\d=]/ };

/**
 * Ask what a part says. Return its text, null if it is no tile, or undefined if there is no answer.
 * @param {HTMLElement} root
 * @param {HTMLImageElement | undefined} image
 * @param {import("./marks.js").Part} part
 * @param {number} top The highest number on offer.
 * @returns {Promise<string | null | undefined>}
 */
export function askAbout(root, image, { mark, what, name }, top) {
  const title = mark.text ? name : `Add ${name.toLowerCase()}`;
  const dialog = h("dialog", { class: "correcting", "aria-label": title });
  const [form, ending] = [h("div", { class: "stack" }), h("div", { class: "row ending" })];
  /** @type {string | null | undefined} */
  let answer;

  /** @param {string | null} [text] */
  function end(text) {
    answer = text;
    dialog.close();
  }

  /** @param {string} text */
  function set(text, isFinal = false) {
    if (isFinal) return end(text);
    const isComplete = COMPLETE[what].test(text);
    const said = shown({ ...mark, text });
    const label = !isComplete ? "Use it" : text === mark.text ? `Keep ${said}` : `Use ${said}`;
    redraw(form, () => fill(form, FORMS[what](text, top, set)));
    fill(
      ending,
      what === "tile" && mark.text !== "" && button("Not a tile", () => end(null)),
      button(label, () => end(text), { class: "primary", disabled: !isComplete, autofocus: true }),
    );
  }

  const turned = (/** @type {string} */ text) => text.split("-").reverse().join("-");
  const guesses = mark.others.filter(
    (text, at) =>
      what !== "cell" &&
      COMPLETE[what].test(text) &&
      (what === "rule" || text.split("-").every((n) => +n <= top)) &&
      ![mark.text, ...mark.others.slice(0, at)].includes(turned(text)),
  );
  const closeUp =
    image && mark.outline.length > 0 && drawing(image, around(image, [mark], 0.25), [mark]);
  fill(
    dialog,
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row head" },
        h("h2", {}, title),
        button("✕", () => end(), { "aria-label": "Close" }),
      ),
      closeUp && h("div", { class: "close-up" }, closeUp),
      mark.doubt && h("p", { class: "message" }, sentence(mark.doubt)),
      guesses.length > 0 &&
        h(
          "div",
          { class: "row guesses", role: "group", "aria-label": "Other guesses" },
          "Is it",
          guesses.slice(0, 4).map((text) => button(shown({ ...mark, text }), () => end(text))),
        ),
      form,
      what === "rule" &&
        mark.doubt &&
        h("p", { class: "faint tip" }, "Its region is changed in the editor."),
      ending,
    ),
  );
  set(mark.text);
  root.append(dialog);
  dialog.showModal();
  return new Promise((done) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      done(answer);
    }),
  );
}
