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

/** @param {Api["Seat"]} seat */
function player({ name, holds, tiles, is_to_play, has_won, partner }) {
  const facts = [
    has_won && "winner",
    is_to_play && "to play",
    holds !== null && plural(holds, "tile"),
    partner && `with ${partner}`,
  ];
  return h(
    "div",
    { class: is_to_play && "to-play" },
    h("span", { class: "name" }, name),
    h("small", {}, facts.filter(Boolean).join(" · ")),
    tiles.length > 0 &&
      h(
        "small",
        { class: "held" },
        tiles.map((tile) => h("span", {}, tile, " ")),
      ),
  );
}

/** Return a card for each player, or each team. @param {Api["ScoreSheet"]} sheet */
export function seats(sheet) {
  const card = (/** @type {Api["Side"]} */ side) => {
    const members = side.seats.map((seat) => sheet.seats[seat]);
    return h(
      "li",
      {
        "aria-current": members.some((each) => each.is_to_play) && "true",
        class: members.some((each) => each.has_won) && "won",
      },
      h("div", { class: "members" }, members.map(player)),
      h("b", { class: "total" }, side.total),
    );
  };
  return h("ul", { class: "seats", "aria-label": "Players" }, sheet.sides.map(card));
}

/** @param {Api["TablePicture"]} picture */
export function table({ svg, caption, text }, label = "The table") {
  if (!svg) return h("div", { class: "tabletop faint" }, "The table is empty.");
  const picture = figure(svg, `${label}: ${text}`);
  picture.style.setProperty("--drawn", `${picture.getAttribute("width")}px`);
  const frame = h(
    "div",
    { class: "wide", tabindex: 0, role: "group", "aria-label": label, "data-key": label },
    picture,
  );
  return h("div", { class: "tabletop" }, frame, h("p", { "aria-hidden": "true" }, caption));
}

/** @param {Api["ScoreSheet"]} sheet */
export function scoreSheet({ sides, goal }) {
  /** @type {(label: string | number, score: (side: Api["Side"]) => number | null) => HTMLElement} */
  const row = (label, score) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      sides.map((side) => h("td", {}, score(side))),
    );
  const heads = ["Round", ...sides.map((side) => side.name)];
  const [{ carried, rounds }] = sides;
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
          carried !== null && row("Before", (side) => side.carried),
          rounds.map((_, at) => row(at + 1, (side) => side.rounds[at])),
        ),
        h(
          "tfoot",
          {},
          row("Total", (side) => side.total),
        ),
      ),
    ),
    goal !== "" && h("p", { class: "faint" }, goal),
  );
}

/** @param {string[]} rules */
export const ruleList = (rules) =>
  h(
    "ul",
    { class: "rules" },
    rules.map((rule) => h("li", {}, rule)),
  );
