// The record of the puzzles that were solved, and which of them were a day's.

import { loadList, save } from "../../store.js";
import { isSameGame, keyOf } from "./progress.js";

/** @import { Named } from "./progress.js" */

/**
 * A day is a date where the player is, such as 2027-01-31. A puzzle that was begun before time and
 * hints were counted has neither.
 * @typedef {Named & { day: string, href: string }} Daily
 * @typedef {Named & { title: string, href: string, at: number | string, moves: number, unit?: string, seconds?: number, hints?: number }} Solved
 */

/** @type {() => Solved[]} */
export const solvedPuzzles = () => loadList("solved");

/** @type {() => Daily[]} The daily puzzles that have been opened. */
export const dailyPuzzles = () => loadList("daily");

/** Add a puzzle to the record, unless it was solved before. @param {Solved} solved */
export function recordSolved(solved) {
  const others = solvedPuzzles();
  if (!others.some((each) => isSameGame(each, solved))) save("solved", [solved, ...others]);
}

/** @param {Daily} daily */
export const recordDaily = (daily) => save("daily", [daily, ...dailyPuzzles()]);

/** @type {(kind: string, day: string) => Daily | undefined} */
export const dailyOf = (kind, day) =>
  dailyPuzzles().find((each) => each.kind === kind && each.day === day);

/** Return today, or the day so many before it. */
export function today(back = 0) {
  const now = new Date();
  const date = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - back));
  return date.toISOString().slice(0, 10);
}

/** @type {(card: Api["CardInfo"], day: string) => string} */
export const difficultyOn = ({ week }, day) => week[(new Date(day).getUTCDay() + 6) % 7];

/** Return the days of which a puzzle was solved. */
export function daysSolved() {
  const solved = new Set(solvedPuzzles().map(({ kind, puzzle }) => keyOf(kind, puzzle)));
  const done = dailyPuzzles().filter(({ kind, puzzle }) => solved.has(keyOf(kind, puzzle)));
  return new Set(done.map(({ day }) => day));
}

/** Count the days in a row with a daily puzzle solved, up to today or, while that is open, yesterday. */
export function streak() {
  const days = daysSolved();
  const first = days.has(today()) ? 0 : 1;
  let count = 0;
  while (days.has(today(first + count))) count++;
  return count;
}

/** Write a time as 4:07, or 1:04:07. @param {number} seconds */
export function clockTime(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const parts = hours ? [hours, minutes, rest] : [minutes, rest];
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}
