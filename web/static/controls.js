// The controls that the screens share. Each has a `data-key`, by which `redraw` knows it again.

import { h } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Attributes} [more]
 */
export function button(text, onclick, more = {}) {
  const key = more["aria-label"] ?? text;
  return h("button", { type: "button", "data-key": key, onclick, ...more }, text);
}

/**
 * @param {string} key
 * @param {(string | number)[][]} choices Each value, with its words if they differ from it.
 * @param {string | number | null | undefined} chosen
 * @param {(value: string) => unknown} choose
 * @param {Attributes} [more]
 */
export function select(key, choices, chosen, choose, more) {
  const options = choices.map(([value, words = value]) =>
    h("option", { value, selected: String(value) === String(chosen ?? "") }, words),
  );
  return h(
    "select",
    { "data-key": key, onchange: ({ target }) => choose(target.value), ...more },
    options,
  );
}

/**
 * @param {Child} label
 * @param {boolean | undefined} checked
 * @param {(checked: boolean) => unknown} choose
 */
export function tick(label, checked, choose) {
  const box = h("input", {
    type: "checkbox",
    checked,
    onchange: ({ target }) => choose(target.checked),
  });
  return h("label", { class: "field tick" }, box, label);
}

/**
 * Put a label on a control.
 * @param {Child} label
 * @param {...Child} control
 */
export function field(label, ...control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * Make a part that folds away.
 * @param {string} summary
 * @param {...Child} children
 */
export function fold(summary, ...children) {
  const handle = h("summary", { "data-key": summary }, summary);
  return h("details", { "data-key": `fold ${summary}` }, handle, children);
}
