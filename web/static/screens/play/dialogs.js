// The dialogs for a new puzzle and for the rules.

import { Latest, ask } from "../../api.js";
import { field, fold, select } from "../../controls.js";
import { fill, h, openDialog, titleOf } from "../../dom.js";
import { load, replace } from "../../store.js";
import { panel } from "./board.js";
import { shownAddress } from "./progress.js";
import { SEATING, seatingFields } from "./seating.js";

const FIRST = ["classic", "difficulty", "logic", "top", "tiles"]; // the rest are folded away
const OF_ONE_PUZZLE = ["seed", "deal", "moves", "placed", "line"]; // these are not offered again
const AGAINST =
  "The computer plays every other seat, your partner’s too, and sees only what that seat would. " +
  "A draw or a pass that is forced is made for you.";
const FAIR = "Sound play wins each new deal without seeing the stock.";
const KEYS =
  "Arrows move, Enter or Space taps, and Shift with an arrow joins two cells. A digit writes or " +
  "lights up that number. U undoes, R redoes, P is the pencil, H hints, C checks, N is a new " +
  "puzzle, and Escape lets go. With a mouse, click the edge between two cells to join them; the " +
  "right button is the pencil.";

/**
 * @param {Api["OptionInfo"]} option
 * @param {string} last What was chosen last time.
 */
function optionField({ name, type, help, choices, names, usual, default: given }, last) {
  const words = type === "bool" ? ["true", "false"] : [...choices, ...names];
  const shown = (/** @type {unknown} */ word) =>
    ({ true: "yes", false: "no" })[String(word)] ?? String(word ?? "");
  const normal = shown(given) || usual;
  const control = words.length
    ? select(
        name,
        [["", normal ? `usual (${normal})` : "usual"], ...words.map((word) => [word, shown(word)])],
        last,
        () => {},
        { name },
      )
    : h("input", {
        name,
        type: type === "int" ? "number" : "text",
        placeholder: normal,
        value: last,
      });
  const label = name === "top" ? "Size" : titleOf(name);
  return field(label, control, help && h("small", { class: "faint" }, help));
}

/**
 * Ask what the next puzzle should be like. If it can't be made, say why and stay.
 * @param {HTMLElement} root
 * @param {Api["KindInfo"]} kind
 * @param {Api["TableShown"]} table The one in play.
 * @param {(query: URLSearchParams, signal: AbortSignal) => Promise<Api["TableShown"]>} make
 * @param {AbortSignal} leaving
 */
export async function chooseNew(root, kind, table, make, leaving) {
  const { fresh, link } = table;
  /** @type {Record<string, string>} */
  const last = load(`new:${kind.name}`, {});
  for (const name of OF_ONE_PUZZLE) delete last[name];
  const offers = (/** @type {string} */ name, /** @type {string} */ word) =>
    kind.verbs.play.options.some((each) => each.name === name && each.choices.includes(word));
  if (!offers("difficulty", last.difficulty) && offers("logic", last.difficulty)) {
    last.logic ??= last.difficulty; // version 0.1 had Dominosa's logic under both names
    delete last.difficulty;
  }
  const isGame = kind.verbs.play.options.some(({ name }) => name === "opponent");
  const seating = isGame ? seatingFields(await ask("play/games"), link.game ? link : last) : [];
  const options = kind.verbs.play.options.filter(({ name }) =>
    isGame ? !SEATING.includes(name) : fresh.includes(name),
  );
  const isFirst = (/** @type {Api["OptionInfo"]} */ { name }) => !isGame && FIRST.includes(name);
  const fields = (/** @type {boolean} */ first) =>
    options
      .filter((each) => isFirst(each) === first)
      .map((each) => optionField(each, last[each.name] ?? ""));
  const isMoreSet = options.some((each) => !isFirst(each) && last[each.name]);
  const message = h("p", { class: "message", role: "status" });
  const making = new Latest(leaving);

  /** @param {SubmitEvent} event */
  function start(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const chosen = [...form]
      .map(([name, value]) => [name, String(value)])
      .filter((each) => each[1]);
    message.className = "message";
    fill(message, "Making it…");
    making.run(
      async (signal) => {
        const made = await make(new URLSearchParams(chosen), signal);
        replace(`new:${kind.name}`, Object.fromEntries(chosen));
        root.querySelector("dialog")?.close();
        location.hash = shownAddress(kind.name, made);
      },
      (cause) => {
        message.className = "message bad";
        fill(message, cause);
      },
    );
  }

  openDialog(root, isGame ? "New game" : `New ${kind.title}`, (close) => [
    h(
      "form",
      { class: "stack", onsubmit: start },
      seating,
      fresh.includes("peek") && table.has_hidden_stock && h("p", { class: "faint" }, FAIR),
      fields(true),
      h(
        "details",
        { open: isMoreSet },
        h("summary", {}, "More"),
        h("div", { class: "stack" }, fields(false)),
      ),
      message,
      h(
        "div",
        { class: "row" },
        h("button", { class: "primary" }, "Start"),
        h("button", { type: "button", onclick: close }, "Cancel"),
      ),
    ),
  ]).addEventListener("close", () => making.stop());
}

/**
 * @param {HTMLElement} root
 * @param {Api["KindInfo"]} kind
 * @param {Api["TableShown"]} table
 * @param {AbortSignal} signal
 */
export async function showRules(root, kind, { how, rules, against }, signal) {
  const example = h("div", { class: "example" });
  const items = rules.map((rule) => h("li", {}, rule));
  openDialog(
    root,
    rules.length ? "The rules of this game" : `How to play ${kind.title}`,
    (close) => [
      ...(rules.length ? [h("ul", { class: "rules" }, items)] : [h("p", {}, kind.rules), example]),
      h("p", {}, against ? AGAINST : how),
      fold("Keyboard and mouse", h("p", {}, KEYS)),
      h("button", { class: "primary", onclick: close }, "Close"),
    ],
  );
  if (rules.length) return;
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
