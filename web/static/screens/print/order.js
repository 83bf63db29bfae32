// What has been chosen to print, as it is kept in the browser and as it is sent.

import { load, save } from "../../store.js";

/**
 * @typedef {{ kind: string, grade: string, size: string, count: number }} Part
 * @typedef {{ title: string, grades: string[], sizes: Record<string, string> }} BookKind
 * @typedef {{ kinds: Record<string, BookKind>, papers: string[], paper_names: Record<string, string>, max_puzzles: number, max_title: number, title: string, book: Part[], worksheet: Part[] }} Choices
 * @typedef {{ title: string, subtitle: string, author: string, paper: string, per_page: number | null, grey: boolean, large_print: boolean, ids: boolean, numerals: boolean, from_one: boolean, cut_outs: boolean, answers: string, seed: number }} Settings
 * @typedef {Settings & { form: "book" | "worksheet", book: Part[], worksheet: Part[] }} Draft
 * @typedef {Settings & { worksheet: boolean, parts: Part[] }} Order
 */

const KEY = "print";

export function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/**
 * Return the last visit's choices, or the usual ones.
 * @param {Choices} choices
 * @returns {Draft}
 */
export function restore({ kinds, papers, title, book, worksheet }) {
  /** @type {Draft} */
  const usual = {
    form: "book",
    book,
    worksheet,
    title,
    subtitle: "",
    author: "",
    paper: papers[0],
    per_page: null,
    grey: false,
    large_print: false,
    ids: true,
    numerals: false,
    from_one: false,
    cut_outs: false,
    answers: "back",
    seed: newSeed(),
  };
  const kept = { ...usual, ...load(KEY, {}) };
  const isOffered = [...kept.book, ...kept.worksheet].every((part) => part.kind in kinds);
  return isOffered ? kept : usual;
}

/** @param {Draft} draft */
export function keep(draft) {
  save(KEY, draft);
}

/**
 * @param {Draft} draft
 * @returns {Order}
 */
export function orderOf(draft) {
  const { form, book, worksheet, ...settings } = draft;
  return { ...settings, parts: { book, worksheet }[form], worksheet: form === "worksheet" };
}
