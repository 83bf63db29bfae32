// The pictures that were read. The last of each kind survives a reload, in IndexedDB: in
// localStorage it could crowd out the saved games.

/** @type {Map<string, Blob>} */
const ofThisVisit = new Map();

/**
 * Return the result of a request on the store, or nothing if the browser keeps none.
 * @param {(store: IDBObjectStore) => IDBRequest} request
 * @returns {Promise<{ id: string, blob: Blob } | undefined>}
 */
function withStore(request) {
  return new Promise((done, fail) => {
    const opening = indexedDB.open("dominolab", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    opening.onerror = fail;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("pictures", "readwrite");
      const made = request(transaction.objectStore("pictures"));
      transaction.oncomplete = () => done(made.result);
      transaction.onabort = fail;
      opening.result.close();
    };
  }).catch(() => undefined);
}

/**
 * Keep a picture, and return its ID.
 * @param {string} kind
 * @param {Blob} blob
 */
export function keepPicture(kind, blob) {
  const id = `${kind} ${Date.now()}`;
  ofThisVisit.set(id, blob);
  withStore((store) => store.put({ id, blob }, kind));
  return id;
}

/** @param {string} kind @param {string} id */
export async function pictureOf(kind, id) {
  if (ofThisVisit.has(id)) return ofThisVisit.get(id);
  const kept = await withStore((store) => store.get(kind));
  if (kept?.id === id) ofThisVisit.set(id, kept.blob);
  return ofThisVisit.get(id);
}
