// The editor of piles of tiles, which are tapped in from a palette.

import { button, select } from "../../controls.js";
import { fill, h, pips } from "../../dom.js";
import { isRow, onKeys, range, stepper } from "./desk.js";

const MOST_PIPS = 6; // larger sets are shown in numerals
const MAX_ROWS = 28;

/** @param {number} top */
const wholeSet = (top) => range(top + 1).flatMap((a) => range(top + 1 - a).map((b) => [a, a + b]));

/** @param {number[]} tile */
const nameOf = (tile) => [...tile].sort((a, b) => a - b).join("-");

/**
 * @param {number[]} tile
 * @param {boolean} hasPips
 */
function face(tile, hasPips) {
  const half = (/** @type {number} */ n) =>
    hasPips && n <= MOST_PIPS ? pips(n) : h("span", {}, n);
  return h("span", { class: "face", "aria-hidden": "true" }, tile.map(half));
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {boolean} repeats whether a tile may be taken twice
 * @returns {import("./desk.js").Editor}
 */
export function tilesEditor(desk, repeats) {
  const piles = h("div", { class: "piles" });
  const palette = h("div", { class: "palette" });
  const extras = h("div", { class: "row" });
  let [pile, place] = [0, Infinity]; // where the next tile goes
  let suit = 0; // a large set shows only the tiles with this number
  let typed = ""; // the first half of a tile
  let isUnderWay = false; // are the piles of a game in progress asked for?

  const isFull = (/** @type {Api["Pile"]} */ each) => each.tiles.length === each.size;
  const taken = () => desk.draft.piles.flatMap((each) => each.tiles.map(nameOf));

  /** @param {number[]} tile */
  function add(tile) {
    desk.edit(() => {
      const all = desk.draft.piles;
      all[pile].tiles.splice(place, 0, tile);
      place += 1;
      const next = all.findIndex((each, at) => at > pile && each.size && !isFull(each));
      if (isFull(all[pile]) && next >= 0) [pile, place] = [next, Infinity];
    });
  }

  /** @param {number} from @param {number} index */
  function remove(from, index) {
    desk.edit(() => {
      const [tile] = desk.draft.piles[from].tiles.splice(index, 1);
      for (const name of [nameOf(tile), tile.join("-")]) desk.doubts.delete(name);
      [pile, place] = [from, index];
    });
  }

  /** @param {Api["Pile"]} each @param {number} at */
  function drawPile(each, at) {
    const title = isRow(desk, at) ? `Row ${at + 1}` : each.title;
    const buttons = each.tiles.map((tile, index) => {
      const isDoubtful = [nameOf(tile), tile.join("-")].some((name) => desk.doubts.has(name));
      return h(
        "button",
        {
          class: isDoubtful ? "tile doubtful" : "tile",
          "data-place": `${at},${index}`,
          "data-key": `${at},${index}`,
          "aria-label": `Take back ${tile.join("-")}${isDoubtful ? ", doubtful" : ""}`,
          onclick: () => remove(at, index),
        },
        face(tile, desk.draft.top <= MOST_PIPS),
      );
    });
    const choose = () => {
      [pile, place] = [at, Infinity];
      desk.redraw();
    };
    const slot = h(
      "button",
      {
        class: "tile slot",
        "aria-label": `Add to ${title}`,
        "aria-pressed": String(at === pile),
        "data-key": `slot ${at}`,
        onclick: choose,
      },
      h("span", { class: "face" }, "+"),
    );
    if (!isFull(each)) buttons.splice(at === pile ? place : Infinity, 0, slot);
    return h(
      "div",
      { class: isRow(desk, at) ? "pile numbered" : "pile", role: "group", "aria-label": title },
      h("span", { class: "title", "aria-hidden": "true" }, isRow(desk, at) ? at + 1 : title),
      h("div", { class: "tiles" }, buttons),
    );
  }

  function drawPalette() {
    const numbers = range(desk.draft.top + 1);
    const [isSmall, used] = [numbers.length <= MOST_PIPS + 1, taken()];
    suit = Math.min(suit, desk.draft.top);
    const offered = isSmall ? wholeSet(desk.draft.top) : numbers.map((b) => [suit, b]);
    const choose = (/** @type {number} */ number) => () => {
      suit = number;
      desk.redraw();
    };
    fill(
      palette,
      !isSmall &&
        h(
          "div",
          { class: "tiles suits", role: "group", "aria-label": "First half" },
          numbers.map((n) => button(String(n), choose(n), { "aria-pressed": String(n === suit) })),
        ),
      h(
        "div",
        { class: "tiles", role: "group", "aria-label": "Tiles to add" },
        offered.map((tile) => {
          const isGone = !repeats && used.includes(nameOf(tile));
          return h(
            "button",
            {
              class: "tile",
              "aria-label": `Add ${tile.join("-")}`,
              "data-key": nameOf(tile),
              "aria-disabled": String(isGone),
              onclick: () => isGone || add(tile),
            },
            face(tile, isSmall),
          );
        }),
      ),
    );
  }

  /** @param {number} rows @param {number} step */
  function changeRows(rows, step) {
    desk.edit(() => {
      const all = desk.draft.piles;
      if (step < 0) all.splice(rows - 1, 1);
      else all.splice(rows, 0, { ...all[0], tiles: [] });
      for (const each of all) each.size = null;
    });
  }

  /** The two ends, for someone who would rather not tap in the whole line. */
  function drawEnds() {
    const { ends, top } = desk.draft;
    const choice = (/** @type {number} */ side) => {
      const choose = (/** @type {string} */ value) =>
        desk.edit(() => {
          desk.draft.ends = value
            ? [0, 1].map((at) => (at === side ? +value : (ends[at] ?? +value)))
            : [];
        });
      const name = side ? "Right end" : "Left end";
      const choices = [["", "–"], ...range(top + 1).map((n) => [n])];
      return select(name, choices, ends[side], choose, { "aria-label": name });
    };
    return h(
      "div",
      { class: "row" },
      h("span", { class: "faint" }, "or just its ends"),
      choice(0),
      choice(1),
    );
  }

  function draw() {
    const all = desk.draft.piles;
    pile = Math.min(pile, all.length - 1);
    place = Math.min(place, all[pile].tiles.length);
    const ofPlay = all.filter((each, at) => at > 0 && each.label);
    const hasPlay = desk.draft.ends.length > 0 || ofPlay.some((each) => each.tiles.length);
    const showsPlay = ofPlay.length > 0 && (isUnderWay || hasPlay);
    fill(
      piles,
      all.map((each, at) => (showsPlay || !ofPlay.includes(each)) && drawPile(each, at)),
      showsPlay && drawEnds(),
    );
    drawPalette();
    const rows = all.filter((_, at) => isRow(desk, at)).length;
    const takeAll = () => desk.edit(() => (all[0].tiles = wholeSet(desk.draft.top)));
    const reveal = () => {
      isUnderWay = true;
      desk.redraw();
    };
    fill(
      extras,
      rows > 0 && stepper("rows", rows, MAX_ROWS, (step) => changeRows(rows, step)),
      ofPlay.length > 0 && !showsPlay && button("Game in progress", reveal),
      repeats && !desk.draft.grid.length && !taken().length && button("The whole set", takeAll),
    );
  }

  const tip = h("p", { class: "faint tip" }, "Tap to add a tile, or to take one back.");
  const element = h("div", { class: "stack" }, tip, piles, palette, extras);
  onKeys(element, (pressed) => {
    if (pressed === "Backspace" && place > 0) remove(pile, place - 1);
    else if (!/^[0-9]$/.test(pressed)) return false;
    else if (typed) add([+typed, +pressed]);
    typed = typed || pressed === "Backspace" ? "" : pressed;
    return true;
  });
  return { element, draw };
}
