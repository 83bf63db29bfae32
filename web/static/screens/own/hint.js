// A hint on a puzzle of one's own, told in the stages that it has in play.

import { ask, causeOf } from "../../api.js";
import { button } from "../../controls.js";
import { announce, figure, fill, h, unbroken } from "../../dom.js";
import { redraw } from "../../redraw.js";

const narrow = true; // the answer's panel is as wide as a phone

/** @param {string} kind @param {string} text @param {Options} options @param {AbortSignal} signal */
export const askHint = (kind, text, options, signal) =>
  ask("own/hint", { kind, text, options, narrow }, signal);

/**
 * @param {string} kind
 * @param {Api["Hinted"]} hinted
 * @param {(stage: Api["Stage"]) => void} point
 * @param {AbortSignal} signal
 */
export function hintCard(kind, { puzzle, stages, pictures }, point, signal) {
  const card = h("div", { class: "card stack hint" });
  const fault = h("p", { class: "message bad" });

  /** @param {number} at @param {Api["PanelShown"][]} table */
  function draw(at, table) {
    const stage = stages[at];
    const title = `Hint ${at + 1} of ${stages.length}${stage.is_supposed ? ", supposing" : ""}. `;
    fill(fault);
    fill(
      card,
      h(
        "p",
        { class: `message ${stage.status === "impossible" ? "bad" : ""}` },
        stages.length > 1 && h("strong", {}, title),
        unbroken(stage.lines.join(" ")),
      ),
      h(
        "div",
        { class: "row" },
        at + 1 < stages.length &&
          button("Tell me more", () => go(at + 1), { class: "primary repeats", "data-next": true }),
        at > 0 && button("Back", () => go(at - 1), { class: "repeats", "data-next": true }),
      ),
      fault,
      table.filter(({ role }) => role !== "list").map((each) => marked(each, stage)),
    );
    point(stage);
  }

  /** A stage may be told beside the board after some moves. @param {number} at */
  async function go(at) {
    const { shown: moves, lines } = stages[at];
    try {
      const after = moves.length
        ? await ask("play", { kind, puzzle, moves, narrow }, signal)
        : null;
      redraw(card, () => draw(at, after?.pictures ?? pictures));
      announce(lines.join(" "));
    } catch (error) {
      fill(fault, causeOf(error));
    }
  }

  draw(0, pictures);
  return card;
}

/**
 * Draw a picture with the marks of a stage on it.
 * @param {Api["PanelShown"]} picture
 * @param {Api["Stage"]} stage
 */
function marked({ title, svg, width, height, spots }, stage) {
  const marks = spots.map(({ key, box }) => {
    const isWrong = stage.wrong.includes(key);
    if (!isWrong && !stage.marked.includes(key)) return null;
    const mark = h("i", { class: isWrong ? "ring is-wrong" : "ring" });
    ["left", "top", "width", "height"].forEach((name, side) =>
      mark.style.setProperty(name, `${(100 * box[side]) / (side % 2 ? height : width)}%`),
    );
    return mark;
  });
  const element = h("div", { class: "pictured" }, figure(svg, title), marks);
  element.style.maxWidth = `${Math.min(44, 420 / height) * width}px`;
  return element;
}
