// Choosing a book or a worksheet. Each change makes it anew, so the preview is what is downloaded.

import { ask } from "../api.js";
import { fill, h, sentence } from "../dom.js";
import { orderForm } from "./print/form.js";
import { restore, keep, orderOf } from "./print/order.js";
import { Preview } from "./print/preview.js";

const PAUSE = 350; // milliseconds without a change, before the book is made

/** @param {import("../main.js").Visit} visit */
export async function show({ root, signal }) {
  /** @type {import("./print/order.js").Choices} */
  const choices = await ask("book", undefined, signal);
  const draft = restore(choices);
  const preview = new Preview(() => update(0));
  let making = new AbortController();
  let timer = 0;

  /** @param {number} pause */
  function update(pause) {
    keep(draft);
    making.abort();
    clearTimeout(timer);
    preview.wait();
    timer = setTimeout(make, pause);
  }

  async function make() {
    const attempt = (making = new AbortController());
    const order = orderOf(draft);
    try {
      preview.show(await ask("book", order, attempt.signal), order);
    } catch (error) {
      if (!attempt.signal.aborted) preview.fail(sentence(/** @type {Error} */ (error).message));
    }
  }

  signal.addEventListener("abort", () => {
    making.abort();
    clearTimeout(timer);
    preview.release();
  });
  fill(
    root,
    h("h1", {}, "Print"),
    h(
      "div",
      { class: "desk" },
      orderForm(choices, draft, () => update(PAUSE)),
      preview.bar,
      preview.pages,
    ),
  );
  update(0);
}
