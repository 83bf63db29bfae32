// The games that the browser keeps, and their addresses.

import { load, save } from "../../store.js";

/**
 * A turn is the moves of one gesture. Those from `done` on have been undone, and can be redone.
 * @typedef {{ turns: string[][], done: number }} Progress
 * @typedef {Progress & { kind: string, puzzle: string }} Kept
 * @typedef {{ kind: string, title: string, href: string, moves: number, won: boolean, at: number }} Recent
 */

const MAX_KEPT = 100;
const MAX_RECENT = 20;

/**
 * @template T
 * @param {string} key
 * @returns {T[]}
 */
function list(key) {
  const found = load(key, /** @type {T[]} */ ([]));
  return Array.isArray(found) ? found.filter(Boolean) : [];
}

/**
 * @param {string} kind
 * @param {string} puzzle
 * @returns {Progress}
 */
export function progressOf(kind, puzzle) {
  const games = /** @type {Kept[]} */ (list("games"));
  const kept = games.find((each) => each.kind === kind && each.puzzle === puzzle);
  return Array.isArray(kept?.turns)
    ? { turns: kept.turns, done: kept.done }
    : { turns: [], done: 0 };
}

/**
 * Keep a game, first among the recent ones. Return whether the browser did so.
 * @param {Kept} game
 * @param {Recent} recent
 */
export function keep(game, recent) {
  const games = /** @type {Kept[]} */ (list("games")).filter(
    (each) => each.kind !== game.kind || each.puzzle !== game.puzzle,
  );
  const others = /** @type {Recent[]} */ (list("recent")).filter(
    (each) => each.href !== recent.href,
  );
  save("recent", [recent, ...others].slice(0, MAX_RECENT));
  return save("games", [game, ...games].slice(0, MAX_KEPT));
}

/**
 * @param {string} kind
 * @param {Record<string, import("../../api.js").Value>} values
 */
export function addressOf(kind, values) {
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    [value ?? []].flat().map((each) => [name, String(each)]),
  );
  return `#/play/${kind}${pairs.length ? "?" : ""}${new URLSearchParams(pairs)}`;
}

/**
 * Read the options in an address. One that makes no sense stays text, for the server to refuse.
 * @param {import("../../api.js").Kind} kind
 * @param {URLSearchParams} query
 */
export function optionsIn(kind, query) {
  /** @type {Record<string, import("../../api.js").Value>} */
  const options = {};
  for (const [name, text] of query) {
    const type = kind.verbs.play.options.find((each) => each.name === name)?.type;
    if (type === "list") options[name] = query.getAll(name);
    else if (type === "int" && /^-?\d{1,15}$/.test(text)) options[name] = Number(text);
    else if (type === "bool" && /^(true|false)$/.test(text)) options[name] = text === "true";
    else if (name !== "p") options[name] = text;
  }
  return options;
}
