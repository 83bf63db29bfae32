// Opening a file, by a button or by dropping it on the page.

import { ask } from "../../api.js";
import { h } from "../../dom.js";

/** @typedef {{ text: string, fits: string[], kind: string | null }} Guess */

const MAX_BYTES = 1_500_000; // in base64, that is within the server's limit on a request

/**
 * Send a file's bytes, since the server knows more encodings than the browser would try.
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<Guess>}
 */
async function decode(file, signal) {
  if (file.size > MAX_BYTES)
    throw new Error("it is over 1.5 MB; the command line reads larger files");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return ask("own/guess", { file: btoa(binary) }, signal);
}

/**
 * Return the button, and take the files that are dropped until the user leaves.
 * @param {import("../../main.js").Visit} visit
 * @param {(guess: Guess) => void} onopen
 * @param {(cause: string) => void} onfault
 */
export function fileButton({ root, signal }, onopen, onfault) {
  /** @param {FileList | null | undefined} files */
  async function open(files) {
    if (!files?.length) return;
    if (files.length > 1) return onfault("open one file at a time");
    const [file] = files;
    try {
      onopen(await decode(file, signal));
    } catch (error) {
      if (!signal.aborted)
        onfault(`can’t open “${file.name}”: ${/** @type {Error} */ (error).message}`);
    }
    input.value = "";
  }

  /** @param {DragEvent} event */
  function ondrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") open(event.dataTransfer.files);
  }

  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(name, ondrag, { signal });
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", hidden: true, onchange: () => open(input.files) });
  return h("span", {}, h("button", { onclick: () => input.click() }, "Open a file"), input);
}
