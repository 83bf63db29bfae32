// The dialogs for a new puzzle and for the rules.

import { ask } from "../../api.js";
import { fill, h, sentence } from "../../dom.js";
import { load, save } from "../../store.js";
import { panel } from "./board.js";
import { addressOf } from "./progress.js";

/**
 * @typedef {import("../../api.js").Kind} Kind
 * @typedef {import("../../api.js").Option} Option
 */

const FIRST = ["game", "difficulty", "top", "tiles", "players"]; // the rest are folded away
const KEYS =
  "Arrows move, Enter or Space taps, and Shift with an arrow joins two cells. A digit writes or " +
  "lights up that number. U undoes, R redoes, P is the pencil, H hints, C checks, N is a new " +
  "puzzle, and Escape lets go. With a mouse, click the edge between two cells to join them; the " +
  "right button is the pencil.";

/**
 * @param {HTMLElement} root
 * @param {string} title
 * @param {(close: () => void) => Node[]} contents
 */
function open(root, title, contents) {
  const dialog = h("dialog", { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  const close = () => dialog.close();
  const heading = h("h2", { tabindex: -1, autofocus: true }, title);
  fill(dialog, h("div", { class: "stack" }, heading, contents(close)));
  root.append(dialog);
  dialog.showModal();
}

/**
 * @param {Option} option
 * @param {string} last What was chosen last time.
 */
function field({ name, type, help, choices, names, usual, default: given }, last) {
  const words = type === "bool" ? ["true", "false"] : [...choices, ...(names ?? [])];
  const shown = (/** @type {unknown} */ word) =>
    ({ true: "yes", false: "no" })[String(word)] ?? String(word ?? "");
  const normal = shown(given) || usual;
  const control = words.length
    ? h(
        "select",
        { name },
        h("option", { value: "" }, normal ? `usual (${normal})` : "usual"),
        words.map((word) => h("option", { value: word, selected: word === last }, shown(word))),
      )
    : h("input", {
        name,
        type: type === "int" ? "number" : "text",
        placeholder: normal,
        value: last,
      });
  const label = name === "top" ? "Size" : sentence(name.replaceAll("_", " ")).slice(0, -1);
  return h(
    "label",
    { class: "field" },
    h("span", {}, label),
    control,
    help && h("small", { class: "faint" }, help),
  );
}

/**
 * Ask what the next puzzle should be like. If it can't be made, say why and stay.
 * @param {HTMLElement} root
 * @param {Kind} kind
 * @param {string[]} names The options of a fresh puzzle.
 * @param {(query: URLSearchParams, signal: AbortSignal) => Promise<import("./types.js").Table>} make
 */
export function chooseNew(root, kind, names, make) {
  /** @type {Record<string, string>} */
  const last = load(`new:${kind.name}`, {});
  const options = kind.verbs.play.options.filter((each) => names.includes(each.name));
  const fields = (/** @type {boolean} */ first) =>
    options
      .filter((each) => FIRST.includes(each.name) === first)
      .map((each) => field(each, last[each.name] ?? ""));
  const message = h("p", { class: "message", role: "status" });
  let making = new AbortController();

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    making.abort();
    const { signal } = (making = new AbortController());
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const chosen = [...form]
      .map(([name, value]) => [name, String(value)])
      .filter((each) => each[1]);
    message.className = "message";
    fill(message, "Making it…");
    try {
      const table = await make(new URLSearchParams(chosen), signal);
      save(`new:${kind.name}`, { ...Object.fromEntries(chosen), seed: "" });
      root.querySelector("dialog")?.close();
      location.hash = addressOf(kind.name, table.link);
    } catch (error) {
      message.className = "message bad";
      fill(message, sentence(/** @type {Error} */ (error).message));
    }
  }

  open(root, `New ${kind.title}`, (close) => [
    h(
      "form",
      { class: "stack", onsubmit: start },
      fields(true),
      h("details", {}, h("summary", {}, "More"), h("div", { class: "stack" }, fields(false))),
      message,
      h(
        "div",
        { class: "row" },
        h("button", { class: "primary" }, "Start"),
        h("button", { type: "button", onclick: close }, "Cancel"),
      ),
    ),
  ]);
  root.querySelector("dialog")?.addEventListener("close", () => making.abort());
}

/**
 * @param {HTMLElement} root
 * @param {Kind} kind
 * @param {string} how
 * @param {AbortSignal} signal
 */
export async function showRules(root, kind, how, signal) {
  const example = h("div", { class: "example" });
  open(root, `How to play ${kind.title}`, (close) => [
    h("p", {}, kind.rules),
    example,
    h("p", {}, how),
    h("details", {}, h("summary", {}, "Keyboard and mouse"), h("p", {}, KEYS)),
    h("button", { class: "primary", onclick: close }, "Close"),
  ]);
  /** @type {import("./types.js").Picture[][]} */
  const sides = await ask("example", { kind: kind.name }, signal).catch(() => []);
  fill(
    example,
    sides.map((pictures, at) =>
      h(
        "figure",
        {},
        h("figcaption", { class: "faint" }, at ? "After play" : "An example"),
        pictures.filter((each) => each.role !== "list").map(panel),
      ),
    ),
  );
}
