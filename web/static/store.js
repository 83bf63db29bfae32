// What the browser keeps between visits. Each value is stored with the version of its form.

const VERSION = 1;
const PREFIX = "dominolab:";

/**
 * Return what was saved under a key, or `otherwise` if there is nothing that this release can read.
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function load(key, otherwise) {
  try {
    const saved = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return saved?.version === VERSION ? saved.value : otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * Save a value, and return whether the browser kept it.
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}
