// Taking a text or a picture's reading to a kind's editor. It may not fit in an address.

/** @import { Seen } from "./picture/reader.js" */

/** @type {string | Seen | null} */
let handed = null;

/** @param {string} kind @param {string | Seen} what */
export function openInEditor(kind, what) {
  handed = what;
  location.hash = `#/own/${kind}`;
}

/** Return what was handed over, once. */
export function takeHanded() {
  const what = handed;
  handed = null;
  return what;
}
