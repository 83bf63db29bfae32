// A small form for any of the catalogue's options.

import { field, select, tick } from "../../controls.js";
import { h, titleOf } from "../../dom.js";

/**
 * @param {Api["OptionInfo"][]} options
 * @param {Options} values changed in place; it has only the options that are set
 * @param {() => void} onchange
 */
export function optionsForm(options, values, onchange) {
  const fields = options.map((option) =>
    fieldFor(option, values[option.name], (value) => {
      if (value === null) delete values[option.name];
      else values[option.name] = value;
      onchange();
    }),
  );
  return h("div", { class: "options" }, fields);
}

/**
 * @param {Api["OptionInfo"]} option
 * @param {Options[string] | undefined} value
 * @param {(value: Options[string]) => void} set
 */
function fieldFor({ name, help, type, choices, usual, default: standard }, value, set) {
  const label = h("span", {}, titleOf(name), " ", h("small", { class: "faint" }, help));
  if (type === "bool") {
    const isUsuallyOn = Boolean(standard ?? usual);
    const choose = (/** @type {boolean} */ isOn) => set(isOn === isUsuallyOn ? null : isOn);
    return tick(label, Boolean(value ?? isUsuallyOn), choose);
  }
  const placeholder = usual || String(standard ?? "");
  const isNumber = type === "int" || type === "float";
  const enter = (/** @type {string} */ text) => {
    if (!text) set(null);
    else if (type === "list") set(text.split(/\s+/));
    else set(isNumber && Number.isFinite(+text) ? +text : text);
  };
  const text = [value ?? ""].flat().join(" ");
  const others = choices.filter((each) => each !== standard).map((each) => [each]);
  const control = choices.length
    ? select(name, [["", placeholder || "any"], ...others], text, enter)
    : h("input", {
        inputmode: isNumber && "numeric",
        autocapitalize: "off",
        placeholder,
        value: text,
        oninput: ({ target }) => enter(target.value.trim()),
      });
  return field(label, control);
}
