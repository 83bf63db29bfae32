// The controls for an entry: the taps of a move, and tiles that are shown.

import { fold } from "../../controls.js";
import { fill, h } from "../../dom.js";
import { redraw } from "../../redraw.js";
import { badge, tileButton } from "./sheet.js";

/** @typedef {(entry: Sent<"score">) => unknown} Enter */

/** @param {string} words */
const prompt = (words) => h("h2", { tabindex: -1, "data-next": true }, words);

/**
 * @param {Api["Pad"]} pad
 * @param {Enter} enter
 */
export function movePad(pad, enter) {
  const tap = (/** @type {string} */ name) => enter({ taps: [...pad.picked, name] });
  const tray = (/** @type {string[]} */ tiles) =>
    h(
      "div",
      { class: "tray" },
      tiles.map((tile) => tileButton(tile, () => tap(tile))),
    );
  const square = (/** @type {Api["Square"]} */ { name, number, level, is_open }) =>
    h(
      "button",
      {
        class: level > 0 && "built",
        disabled: !is_open,
        "aria-pressed": pad.picked.includes(name) && "true",
        "aria-label": level ? `${name}: ${number}, level ${level}` : name,
        onclick: () => tap(name),
      },
      number,
      level > 1 && h("sub", {}, level),
    );
  const isChoice = pad.picked.length > 0;
  return h(
    "div",
    { class: "stack" },
    prompt(pad.prompt),
    isChoice && pad.tiles.length > 0 && h("p", {}, `So far: ${pad.picked.join(", ")}`),
    pad.grid.length > 0 &&
      h(
        "div",
        { class: "wide squares" },
        pad.grid.map((row) => h("div", {}, row.map(square))),
      ),
    pad.tiles.length > 0 && tray(pad.tiles),
    (isChoice || pad.buttons.length > 0) &&
      h(
        "div",
        { class: "row even" },
        pad.buttons.map(({ label, move, points }) =>
          h(
            "button",
            { class: isChoice && "primary", "data-key": move, onclick: () => enter({ move }) },
            label,
            badge(points),
          ),
        ),
        isChoice &&
          h("button", { onclick: () => enter({ taps: pad.picked.slice(0, -1) }) }, "Back"),
      ),
    pad.others.length > 0 && fold("Another tile", tray(pad.others)),
  );
}

/**
 * Let the players share tiles out to piles. A tap puts a tile in the chosen pile, or takes it back,
 * and a full pile hands over to the next. `draft` holds the tiles so far, and is changed in place.
 * @param {Api["Showing"]} showing
 * @param {{ piles: string[][], at: number }} draft
 * @param {{ onchange: () => unknown, enter: Enter, cancel: () => unknown }} actions
 */
export function pilesPad(
  { title, action, is_due, holders, tiles },
  draft,
  { onchange, enter, cancel },
) {
  const root = h("div", { class: "stack" });
  const { piles } = draft;
  const isFull = (/** @type {number} */ at) => piles[at].length >= (holders[at].size ?? Infinity);
  const moveOn = () => {
    const next = holders.findIndex((_, at) => !isFull(at));
    if (isFull(draft.at) && next >= 0) draft.at = next;
  };

  /** @param {string} tile */
  function toggle(tile) {
    const holder = piles.findIndex((pile) => pile.includes(tile));
    if (holder >= 0) {
      piles[holder].splice(piles[holder].indexOf(tile), 1);
      if (isFull(draft.at)) draft.at = holder;
    } else if (!isFull(draft.at)) {
      piles[draft.at].push(tile);
      moveOn();
    }
    onchange();
    redraw(root, draw);
  }

  /** @type {(holder: Api["Holder"], at: number) => HTMLElement} */
  const pile = ({ name, size }, at) =>
    h(
      "button",
      {
        class: "pile",
        "data-key": `pile ${at}`,
        "aria-pressed": String(at === draft.at),
        disabled: size === 0,
        onclick: () => {
          draft.at = at;
          redraw(root, draw);
        },
      },
      h("b", {}, name),
      h("span", {}, piles[at].join(" ")),
      h(
        "small",
        {},
        size === 0 ? "none" : size === null ? piles[at].length : `${piles[at].length} of ${size}`,
      ),
    );

  function draw() {
    const isReady = holders.every(({ size }, at) => size === null || isFull(at));
    fill(
      root,
      prompt(title),
      h("div", { class: "piles" }, holders.map(pile)),
      h(
        "div",
        { class: "tray" },
        tiles.map((tile) =>
          tileButton(tile, () => toggle(tile), {
            "aria-pressed": String(piles.flat().includes(tile)),
          }),
        ),
      ),
      h(
        "div",
        { class: "row even" },
        h(
          "button",
          { class: "primary", disabled: !isReady, onclick: () => enter({ piles }) },
          action,
        ),
        !is_due && h("button", { onclick: cancel }, "Play on"),
      ),
    );
  }

  moveOn();
  draw();
  return root;
}
