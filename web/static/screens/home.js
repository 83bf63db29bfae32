// The first page: games to continue, a card for each kind, and the ways to the other screens.

import { ask } from "../api.js";
import { figure, fill, h, plural } from "../dom.js";
import { forgetGame, recentGames } from "./play/progress.js";

/** @import { Recent } from "./play/progress.js" */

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
  const cards = await ask("cards", undefined, signal);
  const games = keptGames(cards);
  const recent = games.filter((game) => !game.won && game.moves > 0).slice(0, MAX_RECENT);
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
    games.length > 0 && allGames(games),
  );
  pictures.then((/** @type {Record<string, string>} */ drawn) => {
    for (const frame of root.querySelectorAll("[data-picture]")) {
      const svg = drawn[frame.getAttribute("data-picture") ?? ""];
      if (svg) fill(frame, figure(svg));
    }
  });
}

/**
 * Return the games that are kept, with the latest first.
 * @param {Api["CardInfo"][]} cards
 * @returns {Recent[]}
 */
function keptGames(cards) {
  return recentGames()
    .filter((game) => cards.some((card) => card.name === game.kind))
    .filter((game) => String(game.href).startsWith("#/"))
    .sort((a, b) => Number(new Date(b.at)) - Number(new Date(a.at)));
}

/**
 * List every game, each with a way to forget it.
 * @param {Recent[]} games
 */
function allGames(games) {
  const list = h("ul", { class: "stack kept" });
  /** @param {Recent} game */
  const entry = (game) => {
    const forget = () => {
      if (!game.won && !confirm(`Forget your moves in this game of ${game.title}?`)) return;
      forgetGame(game);
      item.remove();
    };
    const item = h(
      "li",
      {},
      link(game.href, game.title, progress(game)),
      h("button", { onclick: forget }, "Forget"),
    );
    return item;
  };
  const ontoggle = () => list.hasChildNodes() || fill(list, games.map(entry));
  return h("details", { ontoggle }, h("summary", {}, "All your games"), list);
}

/** @param {Recent} game */
function recentLink(game) {
  return link(game.href, game.title, progress(game), game.kind);
}

/** @param {Recent} game */
function progress({ moves, won, at }) {
  const seconds = (Date.now() - Number(new Date(at))) / 1000;
  const unit = SECONDS.find(([, length]) => seconds >= length);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  const when = unit ? words.format(-Math.floor(seconds / unit[1]), unit[0]) : "just now";
  return `${won ? "Finished in " : ""}${plural(moves, "move")}, ${when}`;
}

/** @param {Api["CardInfo"]} card */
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
