// The match that the browser keeps: its record after each entry, for undo and redo.

import { load, save } from "../../store.js";

/** @typedef {{ records: string[], at: number, names: string[], countsHands: boolean }} Saved */

const KEY = "score:match";
const MAX_CHARACTERS = 1_000_000;

/** @returns {Saved | null} */
export function loadMatch() {
  const saved = load(KEY, /** @type {Saved | null} */ (null));
  return typeof saved?.records?.[saved.at] === "string" ? saved : null;
}

/**
 * Keep a match, and return whether the browser did. A very long one loses its oldest undo steps.
 * @param {Saved} saved
 */
export function saveMatch(saved) {
  while (saved.at > 0 && saved.records.join("").length > MAX_CHARACTERS) {
    saved.records.shift();
    saved.at -= 1;
  }
  return save(KEY, saved);
}

/**
 * Go to the table with this match. It replaces the one that was kept.
 * @param {import("./parts.js").Scene} scene
 * @param {boolean} countsHands
 */
export function beginMatch(scene, countsHands) {
  const names = scene.sheet.seats.map((seat) => seat.name);
  if (!saveMatch({ records: [scene.record], at: 0, names, countsHands }))
    throw new Error("this browser does not let the page keep a match; allow its site data");
  if (location.hash === "#/score") dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = "#/score";
}
