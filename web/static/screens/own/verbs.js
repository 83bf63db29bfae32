// What can be done with a puzzle: playing it, and asking the catalogue's questions about it.

import { ask } from "../../api.js";
import { announce, figure, fill, h, sentence, titleOf } from "../../dom.js";
import { optionsForm } from "./options.js";

/**
 * A puzzle that was read without fault. `data` and `options` are what was entered, and `puzzle` is
 * the puzzle's own text.
 * @typedef {{ puzzle: string, data: string, options: import("./parts.js").Options, unplayable: string | null }} Ready
 */

/** @type {Record<string, string>} */
const OUTCOMES = { solved: "good", impossible: "bad" };

/**
 * @param {import("../../api.js").Kind} kind
 * @param {string[]} settled the options that the editor gives, or that have no use here
 * @param {AbortSignal} leaving
 */
export function verbsPanel(kind, settled, leaving) {
  const verbs = Object.keys(kind.verbs).filter(
    (name) => kind.verbs[name].reads_input && !["show", "play"].includes(name),
  );
  const play = h("a", { class: "button primary" }, "Play");
  const buttons = verbs.map((name) => h("button", { onclick: () => choose(name) }, titleOf(name)));
  const [why, form] = [h("p", { class: "faint tip" }), h("div")];
  const answer = h("section", { class: "stack answer", "aria-label": "Answer" });
  /** @type {Ready | null} */
  let ready = null;
  /** @type {Record<string, import("./parts.js").Options>} */
  let values = {}; // each verb's options, which belong to the puzzle that is ready
  let search = new AbortController();
  leaving.addEventListener("abort", () => search.abort());

  /** @param {string} verb */
  function choose(verb) {
    buttons.forEach((button, at) => (button.ariaPressed = String(verbs[at] === verb)));
    const options = kind.verbs[verb].options.filter(({ name }) => !settled.includes(name));
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      run(verb);
    };
    fill(
      form,
      options.length > 0 &&
        h(
          "details",
          { open: Object.keys(values[verb] ?? {}).length > 0 },
          h("summary", {}, `Options for ${verb}`),
          h(
            "form",
            { class: "stack", onsubmit },
            optionsForm(options, (values[verb] ??= {}), () => {}),
            h("button", {}, "Run again"),
          ),
        ),
    );
    run(verb);
  }

  /** @param {string} verb */
  async function run(verb) {
    if (!ready) return;
    search.abort();
    const { signal } = (search = new AbortController());
    const cancel = () => {
      search.abort();
      fill(answer, h("p", { class: "message" }, "Cancelled."));
    };
    fill(
      answer,
      h(
        "div",
        { class: "row searching" },
        h("progress", { "aria-label": "Searching" }),
        h("button", { onclick: cancel }, "Cancel"),
      ),
    );
    const options = { ...ready.options, ...values[verb] };
    try {
      const reply = await ask("call", { kind: kind.name, verb, data: ready.data, options }, signal);
      fill(
        answer,
        reply.results.map(drawResult),
        reply.has_more && h("p", { class: "message" }, "There are more; these are the first."),
      );
    } catch (error) {
      if (signal.aborted) return;
      fill(
        answer,
        h("p", { class: "message bad" }, sentence(/** @type {Error} */ (error).message)),
      );
    }
    announce(answer.querySelector(".message")?.textContent ?? "The answer is shown.");
    answer.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Ready | null} now */
  function set(now) {
    if (JSON.stringify(now) !== JSON.stringify(ready)) {
      search.abort();
      values = {};
      for (const part of [answer, form]) fill(part);
      for (const button of buttons) button.ariaPressed = "false";
    }
    ready = now;
    for (const button of buttons) button.disabled = !now;
    const isPlayable = now && !now.unplayable;
    if (isPlayable) play.href = `#/play/${kind.name}?${new URLSearchParams({ p: now.puzzle })}`;
    else play.removeAttribute("href");
    play.setAttribute("role", "link");
    play.ariaDisabled = String(!isPlayable);
    fill(why, now?.unplayable && sentence(`it can’t be played here: ${now.unplayable}`));
  }

  set(null);
  const all = h("div", { class: "verbs" }, "play" in kind.verbs && play, buttons);
  return { element: h("div", { class: "stack" }, all, why, answer, form), set };
}

/**
 * Show a result's picture with its words. What the terminal would draw is kept under "As text".
 * @param {import("../../api.js").Result} result
 */
function drawResult({ outcome, notes, value, text, svg, caption, error }) {
  const lines = (text ?? "").split("\n").filter((line) => line.trim());
  const isWords = (line = "") => /\p{L}{3}/u.test(line) && !/[─-╿]/.test(line);
  const isProse = lines.every((line) => isWords(line));
  // A line that only introduces a drawing goes with that drawing.
  const words = lines.filter(
    (line, at) => isWords(line) && (!line.endsWith(":") || isWords(lines[at + 1])),
  );
  const unsaid = words.filter((line) => !caption.includes(line.trim().replace(/[.:]$/, "")));
  const repeats = unsaid.length < words.length || !words.length;
  const told = caption && repeats ? [caption, ...unsaid] : words;
  const [first, ...others] = error ? [error.cause] : svg || isProse ? told : [];
  const drawn = !isProse && h("pre", { tabindex: 0 }, text);
  const picture = svg ? figure(svg, "The answer, drawn") : null;
  picture?.style.setProperty("max-width", `${2 * Number(picture.getAttribute("width"))}px`);
  const heading = first ?? value?.status;
  const tone = error ? "bad" : (OUTCOMES[outcome] ?? "");
  return h(
    "div",
    { class: "card stack" },
    heading && h("p", { class: `message ${tone}` }, sentence(heading.replace(/:$/, ""))),
    !repeats && caption && h("p", { class: "faint tip" }, caption),
    picture,
    h(
      "div",
      {},
      others.map((line) => h("p", {}, line.trim().replace(/ {2,}/g, " · "))),
    ),
    drawn && (svg ? h("details", {}, h("summary", {}, "As text"), drawn) : drawn),
    notes.map((note) => h("p", { class: "faint" }, sentence(note))),
  );
}
