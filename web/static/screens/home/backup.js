// Saving all that the browser keeps to a file, and loading such a file beside what is there.

import { keys, load, replace } from "../../store.js";
import { keyOf, oldGames, recentGames } from "../play/progress.js";

/** @typedef {Record<string, any>} Values What is kept, by its key. */

const FORMAT = "dominolab progress";
const VERSION = 1;
const MAX_BYTES = 30_000_000; // several times what a browser keeps

/** @typedef {(value: any) => boolean} Check */
/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isCount = (value) => typeof value === "number" && value >= 0;
/** @type {Check} */
const isTime = (value) => value !== null && !Number.isNaN(Number(new Date(value)));
/** @type {Check} */
const isAddress = (value) => isText(value) && value.startsWith("#/");
/** @type {(isItem: Check) => Check} */
const listOf = (isItem) => (value) => Array.isArray(value) && value.every(isItem);
/** @type {(fields: Record<string, Check>) => Check} */
const having = (fields) => (value) =>
  value?.constructor === Object && Object.entries(fields).every(([key, is]) => is(value[key]));

const isProgress = having({ turns: listOf(listOf(isText)), done: isCount });
const isEntry = having({
  kind: isText,
  title: isText,
  href: isAddress,
  moves: isCount,
  at: isTime,
});
const isMatch = having({ records: listOf(isText), at: isCount });
const isPart = having({ kind: isText });

/** @param {import("../play/progress.js").Named & { href?: string }} game */
const nameOf = ({ kind, puzzle, href }) => keyOf(kind, puzzle ?? href);

/** @type {Record<string, [Check, (item: any) => unknown]>} Each list's items, and what names one. */
const LISTS = {
  recent: [isEntry, nameOf],
  solved: [isEntry, nameOf],
  efforts: [having({ kind: isText, seconds: isCount, hints: isCount }), nameOf],
  daily: [having({ kind: isText, day: isText, href: isAddress }), (each) => each.day + each.kind],
  "score:earlier": [having({ match: isMatch, left: isTime }), ({ match }) => recordOf(match)],
};

/** @type {[RegExp, Check][]} The other values, by their keys. */
const SHAPES = [
  [/^game:/, isProgress],
  [/^score:match$/, isMatch],
  [/^print$/, having({ book: listOf(isPart), worksheet: listOf(isPart) })],
  [/^own$/, isText],
  [/^own\//, having({ text: isText })],
  [/^(seeds|new:.*|score:setup|score:reading)$/, having({})],
];

/** @param {{ records: string[], at: number }} match */
const recordOf = ({ records, at }) => records[at];

/** @type {(a: unknown, b: unknown) => boolean} */
const isEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(key: string, value: unknown) => boolean} */
function isSound(key, value) {
  if (Object.hasOwn(LISTS, key)) return listOf(LISTS[key][0])(value);
  return SHAPES.every(([pattern, is]) => !pattern.test(key) || is(value));
}

/** Return all that is kept, without anything that is damaged. @returns {Values} */
function everything() {
  /** @type {Values} */
  const values = Object.fromEntries(keys().map((key) => [key, load(key, null)]));
  for (const { kind, puzzle, turns, done } of oldGames())
    values[keyOf(kind, puzzle)] ??= { turns, done };
  Object.assign(values, { games: null, recent: recentGames() });
  for (const [key, [isItem]] of Object.entries(LISTS))
    if (Array.isArray(values[key])) values[key] = values[key].filter(isItem);
  const entries = Object.entries(values);
  return Object.fromEntries(
    entries.filter(([key, value]) => value !== null && isSound(key, value)),
  );
}

/** Return the text of a file of all that is kept. */
export function progressText() {
  const file = { format: FORMAT, version: VERSION, saved: new Date(), values: everything() };
  return `${JSON.stringify(file)}\n`;
}

/** Return the values in a file, or throw the reason why it has none. @param {File} file */
async function valuesIn(file) {
  const text = file.size > MAX_BYTES ? "" : await file.text();
  const damaged = new Error("it is damaged or cut short");
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) throw damaged;
  }
  if (found?.format !== FORMAT)
    throw new Error("it is not a file of progress saved from this page");
  if (found.version > VERSION) throw new Error("it is from a newer dominolab, so upgrade first");
  if (found.version !== VERSION || !having({})(found.values)) throw damaged;
  if (!Object.entries(found.values).every(([key, value]) => isSound(key, value))) throw damaged;
  return /** @type {Values} */ (found.values);
}

/** Tell whether a game has every move of another, and has come as far. @type {(a: any, b: any) => boolean} */
const goesOnFrom = (game, other) =>
  game.done >= other.done && isEqual(game.turns.slice(0, other.turns.length), other.turns);

/** Tell whether a value holds no work, as in an editor that was only looked at. @type {Check} */
const isBlank = (value) => !value || (value.isEdited === false && !value.text && !value.photo);

/**
 * Return the values to keep, and how many games and drafts of the file must give way to ours.
 * @param {Values} ours
 * @param {Values} theirs
 */
function merged(ours, theirs) {
  /** @type {Values} */
  const values = { seeds: { ...theirs.seeds, ...ours.seeds } };
  let clashes = 0;
  for (const [key, value] of Object.entries(theirs)) {
    if (key === "seeds" || Object.hasOwn(LISTS, key) || isEqual(value, ours[key])) continue;
    const isGame = key.startsWith("game:");
    if (isBlank(ours[key]) || (isGame && goesOnFrom(value, ours[key]))) values[key] = value;
    else if (isGame ? !goesOnFrom(ours[key], value) : key.startsWith("own") && !isBlank(value))
      clashes++;
  }
  // A match that is being scored in the file is put aside, unless ours has passed through it.
  const [match, present] = [theirs["score:match"], ours["score:match"]];
  if (match && present && !present.records.includes(recordOf(match))) {
    const earlier = [{ match, left: Date.now() }, ...(theirs["score:earlier"] ?? [])];
    theirs = { ...theirs, "score:earlier": earlier };
  }
  for (const [key, [, name]] of Object.entries(LISTS)) {
    const items = new Map((ours[key] ?? []).map((/** @type {any} */ each) => [name(each), each]));
    const followsMoves = key === "recent" || key === "efforts";
    for (const each of theirs[key] ?? [])
      if (!items.has(name(each)) || (followsMoves && nameOf(each) in values))
        items.set(name(each), each);
    if (items.size) values[key] = [...items.values()];
  }
  return { values, clashes };
}

/**
 * Add a file's progress to what is kept. A game that has gone further in the file goes on from
 * there, and in any other clash ours stays. A bad file changes nothing.
 * @param {File} file
 */
export async function loadProgress(file) {
  const theirs = await valuesIn(file);
  const { values, clashes } = merged(everything(), theirs);
  for (const [key, value] of Object.entries(values)) replace(key, value);
  return { games: theirs.recent?.length ?? 0, clashes };
}
