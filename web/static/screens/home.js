// The first page: games to continue, a card for each kind, and the ways to the other screens.

import { ask } from "../api.js";
import { figure, fill, h } from "../dom.js";
import { load } from "../store.js";

/**
 * @typedef {{ name: string, title: string, line: string, group: string }} Card
 * @typedef {{ kind: string, title: string, href: string, moves: number, won: boolean, at: number | string }} Recent
 */

const MAX_RECENT = 3;
const WAYS = [
  ["#/own", "Your own", "Enter a puzzle to play or solve."],
  ["#/score", "Score", "Keep score at a real table."],
  ["#/print", "Print", "Make a book or a worksheet."],
];
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {import("../main.js").Visit} visit */
export async function show({ root, signal }) {
  // The cards work without their pictures, so they neither wait for them nor fail with them.
  const pictures = ask("cards/pictures", undefined, signal).catch(() => ({}));
  /** @type {Card[]} */
  const cards = await ask("cards", undefined, signal);
  const recent = unfinished(cards);
  const groups = [...new Set(cards.map((card) => card.group))];
  fill(
    root,
    h(
      "header",
      {},
      h("h1", {}, "Domino puzzles"),
      h("p", { class: "faint" }, "Pick one to play. Each has its rules, and hints if you ask."),
    ),
    recent.length > 0 && section("Continue", "links", recent.map(recentLink)),
    h(
      "div",
      { class: "groups" },
      groups.map((group) =>
        section(group, "kinds", cards.filter((card) => card.group === group).map(kindLink)),
      ),
    ),
    section(
      "With real tiles or paper",
      "links",
      WAYS.map(([href, title, line]) => link(href, title, line)),
    ),
  );
  pictures.then((/** @type {Record<string, string>} */ drawn) => {
    for (const frame of root.querySelectorAll("[data-picture]")) {
      const svg = drawn[frame.getAttribute("data-picture") ?? ""];
      if (svg) fill(frame, figure(svg));
    }
  });
}

/**
 * Return the latest games that were begun and not won.
 * @param {Card[]} cards
 * @returns {Recent[]}
 */
function unfinished(cards) {
  const stored = load("recent", /** @type {Recent[]} */ ([]));
  return (Array.isArray(stored) ? stored : [])
    .filter((game) => cards.some((card) => card.name === game?.kind))
    .filter((game) => !game.won && game.moves > 0 && String(game.href).startsWith("#/"))
    .sort((a, b) => Number(new Date(b.at)) - Number(new Date(a.at)))
    .slice(0, MAX_RECENT);
}

/** @param {Recent} game */
function recentLink({ kind, title, href, moves, at }) {
  const seconds = (Date.now() - Number(new Date(at))) / 1000;
  const unit = SECONDS.find(([, length]) => seconds >= length);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  const when = unit ? words.format(-Math.floor(seconds / unit[1]), unit[0]) : "just now";
  return link(href, title, `${moves} ${moves === 1 ? "move" : "moves"}, ${when}`, kind);
}

/** @param {Card} card */
function kindLink({ name, title, line }) {
  return link(`#/play/${name}`, title, line, name);
}

/**
 * @param {string} href
 * @param {string} title
 * @param {string} line
 * @param {string} [kind] whose picture it has
 */
function link(href, title, line, kind) {
  return h(
    "a",
    { class: "card", href },
    kind && h("span", { class: "picture", "data-picture": kind }),
    h("span", { class: "words" }, h("strong", {}, title), " ", h("span", { class: "faint" }, line)),
  );
}

/**
 * @param {string} heading
 * @param {string} layout
 * @param {HTMLElement[]} links
 */
function section(heading, layout, links) {
  const items = links.map((each) => h("li", {}, each));
  return h("section", {}, h("h2", {}, heading), h("ul", { class: layout }, items));
}
