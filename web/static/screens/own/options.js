// A small form for any of the catalogue's options.

import { h, titleOf } from "../../dom.js";

/**
 * @param {import("../../api.js").Option[]} options
 * @param {import("./parts.js").Options} values changed in place; it has only the options that are set
 * @param {() => void} onchange
 */
export function optionsForm(options, values, onchange) {
  return h(
    "div",
    { class: "options" },
    options.map((option) => {
      const control = controlFor(option, values[option.name], (value) => {
        if (value === null) delete values[option.name];
        else values[option.name] = value;
        onchange();
      });
      const words = h(
        "span",
        {},
        titleOf(option.name),
        " ",
        h("small", { class: "faint" }, option.help),
      );
      return control.type === "checkbox"
        ? h("label", { class: "field tick" }, control, words)
        : h("label", { class: "field" }, words, control);
    }),
  );
}

/**
 * @param {import("../../api.js").Option} option
 * @param {import("../../api.js").Value | undefined} value
 * @param {(value: import("../../api.js").Value) => void} set
 */
function controlFor({ type, choices, usual, default: standard }, value, set) {
  if (type === "bool") {
    const isUsuallyOn = Boolean(standard ?? usual);
    return h("input", {
      type: "checkbox",
      checked: Boolean(value ?? isUsuallyOn),
      onchange: ({ target }) => set(target.checked === isUsuallyOn ? null : target.checked),
    });
  }
  const placeholder = usual || String(standard ?? "");
  const isNumber = type === "int" || type === "float";
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const text = target.value.trim();
    if (!text) set(null);
    else if (type === "list") set(text.split(/\s+/));
    else set(isNumber && Number.isFinite(+text) ? +text : text);
  };
  if (choices.length)
    return h(
      "select",
      { oninput },
      h("option", { value: "" }, placeholder || "any"),
      choices
        .filter((each) => each !== standard)
        .map((each) => h("option", { selected: each === value }, each)),
    );
  const text = [value ?? ""].flat().join(" ");
  return h("input", {
    inputmode: isNumber && "numeric",
    autocapitalize: "off",
    placeholder,
    value: text,
    oninput,
  });
}
