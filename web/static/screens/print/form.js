// The form that chooses a book or a worksheet.

import { announce, field, fill, h } from "../../dom.js";
import { newSeed } from "./order.js";

/** @import { Choices, Draft, Part } from "./order.js" */

const FORMS = /** @type {const} */ (["book", "worksheet"]);
const PER_PAGE = ["1", "2", "3", "4", "6", "8", "12"];
const INKS = { colour: "Colour", grey: "Black only" };
const ANSWERS = { back: "At the back", apart: "Second PDF", none: "None" };

/**
 * Return a form that edits `draft`, and calls `changed` after each edit.
 * @param {Choices} choices
 * @param {Draft} draft
 * @param {() => void} changed
 */
export function orderForm(choices, draft, changed) {
  const list = h("div", { class: "stack" });

  /**
   * @template {object} T
   * @param {T} target
   * @param {Partial<T>} values
   */
  function set(target, values) {
    Object.assign(target, values);
    changed();
  }

  /** @param {number} [focused] the part whose kind gets the focus */
  function showParts(focused) {
    fill(list, draft[draft.form].map(partFields));
    switches.forEach((each, at) => (each.ariaPressed = String(FORMS[at] === draft.form)));
    ids.hidden = draft.form === "worksheet";
    if (focused !== undefined) list.children[focused].querySelector("select")?.focus();
  }

  /**
   * @param {Part} part
   * @param {number} at
   * @param {Part[]} parts
   */
  function partFields(part, at, parts) {
    const { title, grades, sizes } = choices.kinds[part.kind];
    const titles = Object.entries(choices.kinds).map(([name, kind]) => [name, kind.title]);
    const remove = () => {
      set(draft, { [draft.form]: parts.filter((each) => each !== part) });
      showParts(Math.max(0, at - 1));
      announce(`${title} removed.`);
    };
    const count = h("input", {
      type: "number",
      inputmode: "numeric",
      min: 1,
      max: choices.max_puzzles,
      value: part.count,
      oninput: (event) => set(part, { count: Number(event.target.value) }),
    });
    return h(
      "div",
      { class: "part", role: "group", "aria-label": `Part ${at + 1}` },
      select("Kind", Object.fromEntries(titles), part.kind, (kind) => {
        set(part, { kind, grade: "", size: "" });
        showParts(at);
      }),
      field("How many", count),
      h(
        "button",
        { "aria-label": `Remove ${title}`, disabled: parts.length === 1, onclick: remove },
        "✕",
      ),
      h(
        "div",
        { class: "pair" },
        grades.length > 0 &&
          select("Grade", { "": "Mixed", ...named(grades) }, part.grade, (grade) =>
            set(part, { grade }),
          ),
        Object.keys(sizes).length > 0 &&
          select("Size", { "": "Usual", ...sizes }, part.size, (size) => set(part, { size })),
      ),
    );
  }

  function addPart() {
    const parts = draft[draft.form];
    const names = Object.keys(choices.kinds);
    const kind = names.find((name) => parts.every((part) => part.kind !== name)) ?? names[0];
    set(draft, { [draft.form]: [...parts, { kind, grade: "", size: "", count: 2 }] });
    showParts(parts.length);
  }

  const switches = FORMS.map((form) => {
    const onclick = () => {
      set(draft, { form });
      showParts();
    };
    return h("button", { onclick }, capital(form));
  });

  /**
   * @param {string} label
   * @param {"title" | "subtitle" | "author"} key
   */
  function text(label, key) {
    const input = h("input", {
      value: draft[key],
      maxlength: choices.max_title,
      oninput: (event) => set(draft, { [key]: event.target.value }),
    });
    return field(label, input);
  }

  const perPage = { "": "To fill it", ...named(PER_PAGE) };
  const ids = tick("An ID under each puzzle", draft.ids, (ids) => set(draft, { ids }));
  showParts();
  return h(
    "section",
    { class: "order card stack", "aria-label": "What to print" },
    h("div", { class: "pair" }, switches),
    text("Title", "title"),
    h("div", { class: "pair" }, text("Subtitle", "subtitle"), text("Author", "author")),
    list,
    h(
      "div",
      { class: "pair" },
      h("button", { onclick: addPart }, "Add a kind"),
      h("button", { onclick: () => set(draft, { seed: newSeed() }) }, "Other puzzles"),
    ),
    h(
      "div",
      { class: "pair settings" },
      select("Paper", choices.paper_names, draft.paper, (paper) => set(draft, { paper })),
      select("Puzzles to a page", perPage, String(draft.per_page ?? ""), (count) =>
        set(draft, { per_page: Number(count) || null }),
      ),
      select("Answers", ANSWERS, draft.answers, (answers) => set(draft, { answers })),
      select("Ink", INKS, draft.grey ? "grey" : "colour", (ink) =>
        set(draft, { grey: ink === "grey" }),
      ),
    ),
    h(
      "div",
      {},
      tick("Large print", draft.large_print, (large_print) => set(draft, { large_print })),
      ids,
      tick("Numerals in place of pips", draft.numerals, (numerals) => set(draft, { numerals })),
      tick("Number Dominosa from 1", draft.from_one, (from_one) => set(draft, { from_one })),
      tick("Add tiles to cut out", draft.cut_outs, (cut_outs) => set(draft, { cut_outs })),
    ),
  );
}

/**
 * @param {string} label
 * @param {Record<string, string>} names what is shown for each value
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function select(label, names, chosen, choose) {
  const options = Object.entries(names).map(([value, name]) =>
    h("option", { value, selected: value === chosen }, name),
  );
  return field(label, h("select", { onchange: (event) => choose(event.target.value) }, options));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
function tick(label, checked, choose) {
  const box = h("input", {
    type: "checkbox",
    checked,
    onchange: (event) => choose(event.target.checked),
  });
  return h("label", { class: "field tick" }, box, label);
}

/** @param {string} word */
function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** @param {string[]} values */
function named(values) {
  return Object.fromEntries(values.map((value) => [value, capital(value)]));
}
