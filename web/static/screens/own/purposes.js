// Questions that players know by another name than their kind's. Each has a page, #/own/NAME.

/**
 * A kind's editor with the set of this `top`, only these `settings`, and one `verb`.
 * @typedef {object} Purpose
 * @property {string} title
 * @property {string} how
 * @property {string} rules
 * @property {string} kind
 * @property {number} top
 * @property {Record<string, string[]>} settings Each option's label and help.
 * @property {string} verb
 * @property {string} button
 */

/** @type {Record<string, Purpose>} */
export const PURPOSES = {
  train: {
    title: "Longest train from my engine",
    how: "Mexican Train: tap in your hand",
    rules:
      "In Mexican Train, your train starts from the engine, the double in the middle, and touching " +
      "halves match. This finds the train that uses the most of your tiles, or the most pips.",
    kind: "chain",
    top: 12,
    settings: { start: ["Engine", "Its number, or the open end of your train."] },
    verb: "longest",
    button: "Find the longest train",
  },
};
