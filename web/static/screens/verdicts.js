// The fair review of one player's round, in a dialog.

import { Latest } from "../api.js";
import { fill, h, openDialog, unbroken } from "../dom.js";

/** @type {Record<string, string>} */
const TONES = { best: "good", mistake: "bad" };

/**
 * Show a review as soon as it is ready. Closing the dialog stops the work on it.
 * @param {Element} root
 * @param {string} title
 * @param {(signal: AbortSignal) => Promise<Reply<"play/review">>} request
 * @param {AbortSignal} leaving
 */
export function showVerdicts(root, title, request, leaving) {
  const asking = new Latest(leaving);
  const summary = h("p", { role: "status" }, "Weighing each choice. It can take ten seconds…");
  const rest = h("div", { class: "stack" });
  openDialog(root, title, (close) => [
    summary,
    rest,
    h("button", { class: "primary", onclick: close }, "Close"),
  ]).addEventListener("close", () => asking.stop());

  /** @param {AbortSignal} signal */
  async function show(signal) {
    const found = await request(signal);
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
  }

  asking.run(show, (cause) => {
    summary.className = "message bad";
    fill(summary, cause);
  });
}
