// The match that the browser keeps: its record after each entry, for undo and redo.

import { load, loadList, save } from "../../store.js";
import { UndoStack } from "../../undo.js";

/** @typedef {{ records: string[], at: number, names: string[], countsHands: boolean }} Saved */
/** @typedef {{ match: Saved, left: number }} Earlier */

const KEY = "score:match";
const EARLIER = "score:earlier";
const QUESTION = "Leave the match that you have? It will be under “Earlier matches”.";
const MAX_CHARACTERS = 1_000_000;

/** @returns {Saved | null} */
export function loadMatch() {
  const saved = load(KEY, /** @type {Saved | null} */ (null));
  return typeof saved?.records?.[saved.at] === "string" ? saved : null;
}

/** @type {() => Earlier[]} The matches that were put aside, with the latest first. */
export const earlierMatches = () => loadList(EARLIER);

/** @param {Saved} saved */
export const stackOf = ({ records, at }) => new UndoStack(records, at + 1, 1);

/**
 * Keep a match, unless another tab has gone on with it. A very long one loses its oldest undo steps.
 * @param {Saved} saved
 */
export function saveMatch(saved, stack = stackOf(saved)) {
  const { steps, done } = stack.trimmed((records) => records.join("").length > MAX_CHARACTERS);
  return save(KEY, { ...saved, records: steps, at: done - 1 });
}

/**
 * Go to the table with a new match.
 * @param {Reply<"score" | "score/review">} scene
 * @param {boolean} countsHands
 */
export function beginMatch(scene, countsHands) {
  const names = scene.sheet.seats.map((seat) => seat.name);
  switchTo({ records: [scene.record], at: 0, names, countsHands });
}

/** @param {Earlier} earlier */
export function resumeMatch(earlier) {
  if (switchTo(earlier.match)) forgetMatch(earlier);
}

/** @param {Earlier} earlier */
export function forgetMatch({ left }) {
  save(
    EARLIER,
    earlierMatches().filter((each) => each.left !== left),
  );
}

/**
 * Go to the table with a match, if the user agrees to put the present one aside, which then loses
 * its undo steps. Return whether they did.
 * @param {Saved} next
 */
function switchTo(next) {
  if (loadMatch() && !confirm(QUESTION)) return false;
  const present = loadMatch(); // another tab may have gone on while the question was open
  if (present) {
    const match = { ...present, records: [present.records[present.at]], at: 0 };
    save(EARLIER, [{ match, left: Date.now() }, ...earlierMatches()]);
  }
  saveMatch(next);
  if (location.hash === "#/score") dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = "#/score";
  return true;
}
