// The fair review of one player's round, in a dialog.

import { fill, h, openDialog, sentence, unbroken } from "../dom.js";

/**
 * @typedef {{ move: number, played: string, verdict: string, words: string }} Verdict
 * @typedef {{ summary: string, choices: Verdict[], notes: string[] }} Verdicts
 */

/** @type {Record<string, string>} */
const TONES = { best: "good", mistake: "bad" };

/**
 * Show a review as soon as it is ready. Closing the dialog stops the work on it.
 * @param {Element} root
 * @param {string} title
 * @param {(signal: AbortSignal) => Promise<Verdicts>} request
 */
export async function showVerdicts(root, title, request) {
  const asking = new AbortController();
  const summary = h("p", { role: "status" }, "Weighing each choice. It can take ten seconds…");
  const rest = h("div", { class: "stack" });
  openDialog(root, title, (close) => [
    summary,
    rest,
    h("button", { class: "primary", onclick: close }, "Close"),
  ]).addEventListener("close", () => asking.abort());
  try {
    const found = await request(asking.signal);
    fill(summary, h("strong", {}, found.summary));
    fill(
      rest,
      found.choices.map(({ move, played, verdict, words }) =>
        h(
          "p",
          { class: `message ${TONES[verdict] ?? ""}` },
          h("strong", {}, `Move ${move}, ${played}. `),
          unbroken(words),
        ),
      ),
      found.notes.map((note) => h("small", { class: "faint" }, note)),
    );
  } catch (error) {
    summary.className = "message bad";
    fill(summary, sentence(/** @type {Error} */ (error).message));
  }
}
