// What a match looks like, both while it is kept and when its record is read.

import { figure, h, pips, sentence } from "../../dom.js";

/**
 * @typedef {{ name: string, total: number, holds: number | null, tiles: string[], is_to_play: boolean, has_won: boolean }} Seat
 * @typedef {{ round: number, player: string, move: string, points: number, count: number | null }} Line
 * @typedef {{ game: string, rules: string[], goal: string, round: number, seats: Seat[], carried: number[] | null, rounds: number[][], lines: Line[], outcome: string | null }} Sheet
 * @typedef {{ record: string, sheet: Sheet, svg: string | null, caption: string, text: string }} Scene
 */

/** @param {unknown} error */
export const causeOf = (error) => sentence(error instanceof Error ? error.message : String(error));

/** @param {number} points */
export const badge = (points) =>
  points !== 0 && h("b", { class: "points" }, points > 0 ? `+${points}` : points);

/** @param {number} number */
const half = (number) => pips(number) ?? h("span", { class: "numeral", "data-number": number });

/**
 * @param {string} tile such as "3-6"
 * @param {() => unknown} onclick
 * @param {Record<string, string | boolean>} [attributes]
 */
export function tileButton(tile, onclick, attributes) {
  const own = { type: "button", class: "bone", "aria-label": tile, "data-key": tile, onclick };
  return h("button", { ...own, ...attributes }, tile.split("-").map(Number).map(half));
}

/** @param {Sheet} sheet */
export function seats(sheet) {
  const card = (/** @type {Seat} */ seat) => {
    const holds = seat.holds !== null && `${seat.holds} ${seat.holds === 1 ? "tile" : "tiles"}`;
    return h(
      "li",
      { "aria-current": seat.is_to_play && "true", class: seat.has_won && "won" },
      h("span", { class: "name" }, seat.name),
      h("b", { class: "total" }, seat.total),
      h(
        "small",
        {},
        [seat.has_won && "winner", seat.is_to_play && "to play", holds].filter(Boolean).join(" · "),
      ),
      seat.tiles.length > 0 &&
        h(
          "small",
          { class: "held" },
          seat.tiles.map((tile) => h("span", {}, tile, " ")),
        ),
    );
  };
  return h("ul", { class: "seats", "aria-label": "Players" }, sheet.seats.map(card));
}

/** @param {Scene} scene */
export function table({ svg, caption, text }) {
  if (!svg) return h("div", { class: "felt faint" }, "The table is empty.");
  const picture = figure(svg, `The table: ${text}`);
  picture.style.setProperty("--drawn", `${picture.getAttribute("width")}px`);
  const frame = h(
    "div",
    { class: "wide", tabindex: 0, role: "group", "aria-label": "The table" },
    picture,
  );
  return h("div", { class: "felt" }, frame, h("p", { "aria-hidden": "true" }, caption));
}

/** @param {Sheet} sheet */
export function scoreSheet(sheet) {
  /** @type {(label: string | number, scores: number[]) => HTMLElement} */
  const row = (label, scores) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      scores.map((score) => h("td", {}, score)),
    );
  const heads = ["Round", ...sheet.seats.map((seat) => seat.name)];
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Score sheet"),
    h(
      "div",
      { class: "wide", tabindex: 0, role: "group", "aria-label": "Scores by round" },
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            heads.map((head) => h("th", { scope: "col" }, head)),
          ),
        ),
        h(
          "tbody",
          {},
          sheet.carried && row("Before", sheet.carried),
          sheet.rounds.map((scores, at) => row(at + 1, scores)),
        ),
        h(
          "tfoot",
          {},
          row(
            "Total",
            sheet.seats.map((seat) => seat.total),
          ),
        ),
      ),
    ),
    sheet.goal !== "" && h("p", { class: "faint" }, sheet.goal),
  );
}

/** @param {string[]} rules */
export const ruleList = (rules) =>
  h(
    "ul",
    { class: "rules" },
    rules.map((rule) => h("li", {}, rule)),
  );

/**
 * A part that folds away.
 * @param {string} summary
 * @param {...import("../../dom.js").Child} children
 */
export const fold = (summary, ...children) =>
  h(
    "details",
    { "data-fold": summary },
    h("summary", { "data-key": summary }, summary),
    ...children,
  );

/**
 * @param {[string | number, string][]} choices each value, with its words
 * @param {string | number} chosen
 * @param {string} key
 * @param {(value: string) => unknown} choose
 */
export function select(choices, chosen, key, choose) {
  return h(
    "select",
    { "data-key": key, onchange: (event) => choose(event.target.value) },
    choices.map(([value, words]) =>
      h("option", { value, selected: String(value) === String(chosen) }, words),
    ),
  );
}

/**
 * Draw a part of the page again. What was unfolded stays so, and the focus stays on the control
 * with the same `data-key`, or else goes to the element marked `data-next`.
 * @param {HTMLElement} root
 * @param {() => void} draw
 */
export function redraw(root, draw) {
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  const open = all("details[open]").map((each) => each.dataset.fold);
  const hadFocus = root.contains(document.activeElement);
  const key = document.activeElement?.getAttribute("data-key");
  draw();
  for (const each of all("details"))
    if (open.includes(each.dataset.fold)) each.setAttribute("open", "");
  if (!hadFocus || root.contains(document.activeElement)) return;
  const same = all("[data-key]:not(:disabled)").find((each) => each.dataset.key === key);
  (same ?? all("[data-next]")[0])?.focus({ preventScroll: true });
}
