// What the browser keeps between visits. Each value is stored with the version of its form.
//
// All tabs share it. A tab saves only over what it has loaded: if another has saved there since,
// nothing is written, and the window gets an "outdated" event, so that the screen loads again.

const VERSION = 1;
const PREFIX = "dominolab:";

/** @type {Map<string, string | null>} What was stored under each key when this tab last looked. */
const seen = new Map();
/** @type {Map<string, string>} What the browser refused to keep. It lasts until a reload. */
const unsaved = new Map();

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Return what was saved under a key, or `otherwise` if there is nothing that this release can read.
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function load(key, otherwise) {
  const text = stored(key);
  if (text !== seen.get(key)) unsaved.delete(key);
  seen.set(key, text);
  try {
    const saved = JSON.parse(unsaved.get(key) ?? text ?? "null");
    return saved?.version === VERSION ? saved.value : otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * Save a value that was loaded and changed. Return false if another tab has changed it since.
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  if (stored(key) !== seen.get(key)) {
    dispatchEvent(new Event("outdated"));
    return false;
  }
  unsaved.set(key, JSON.stringify({ version: VERSION, value }));
  flush();
  return true;
}

/**
 * Save a value that owes nothing to the last one, whichever tab saved that.
 * @param {string} key
 * @param {unknown} value
 */
export function replace(key, value) {
  load(key, null);
  save(key, value);
}

/** @param {string} key */
export function forget(key) {
  if (stored(key) !== null) localStorage.removeItem(PREFIX + key);
  unsaved.delete(key);
  flush();
}

/** Return every key that has a value. */
export function keys() {
  const found = new Set(unsaved.keys());
  try {
    for (const name of Object.keys(localStorage))
      if (name.startsWith(PREFIX)) found.add(name.slice(PREFIX.length));
  } catch {
    // The storage is turned off, so there is only what is unsaved.
  }
  return [...found].sort();
}

/**
 * Return the list under a key, without anything that is damaged.
 * @template T
 * @param {string} key
 * @returns {T[]}
 */
export function loadList(key) {
  const found = load(key, /** @type {T[]} */ ([]));
  return Array.isArray(found) ? found.filter(Boolean) : [];
}

/** Write all that is not yet written, and say so on the page if the browser refuses. */
function flush() {
  for (const [key, text] of unsaved) {
    if (stored(key) !== seen.get(key)) continue;
    try {
      localStorage.setItem(PREFIX + key, text);
    } catch {
      continue;
    }
    seen.set(key, text);
    unsaved.delete(key);
  }
  /** @type {HTMLElement} */ (document.getElementById("unsaved")).hidden = !unsaved.size;
}

addEventListener("beforeunload", (event) => {
  if (!unsaved.size) return;
  event.preventDefault();
  event.returnValue = true; // what older browsers need in order to ask
});
