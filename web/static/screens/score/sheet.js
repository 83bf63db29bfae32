// What a match looks like, both while it is kept and when its record is read.

import { figure, h, pips, plural, titleOf } from "../../dom.js";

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

/** @param {Api["ScoreSheet"]} sheet */
export const title = ({ game, round }) =>
  h("h1", {}, titleOf(game), " ", h("small", { class: "faint" }, `round ${round}`));

/** @param {Api["ScoreSheet"]} sheet */
export function seats(sheet) {
  const card = (/** @type {Api["ScoreSheet"]["seats"][number]} */ seat) => {
    const holds = seat.holds !== null && plural(seat.holds, "tile");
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

/** @param {Reply<"score" | "score/review">} match */
export function table({ svg, caption, text }) {
  if (!svg) return h("div", { class: "felt faint" }, "The table is empty.");
  const picture = figure(svg, `The table: ${text}`);
  picture.style.setProperty("--drawn", `${picture.getAttribute("width")}px`);
  const frame = h(
    "div",
    { class: "wide", tabindex: 0, role: "group", "aria-label": "The table", "data-key": "table" },
    picture,
  );
  return h("div", { class: "felt" }, frame, h("p", { "aria-hidden": "true" }, caption));
}

/** @param {Api["ScoreSheet"]} sheet */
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
