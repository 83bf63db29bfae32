// The painter of a board with regions.

import { button } from "../../controls.js";
import { fill, h } from "../../dom.js";
import { BLANK, Cells, HOLE, SIGNS, cellName, gridSize, onKeys, range } from "./desk.js";
import { tilesEditor } from "./tiles.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const SIDES = { top: [-1, 0], right: [0, 1], bottom: [1, 0], left: [0, -1] };
const TOOLS = { Region: "", "Free cell": BLANK, Erase: HOLE };
const COLOURS = 6;

/** @param {string} rule */
const shown = (rule) => rule.replace("!=", "≠");
/** @param {string} rule */
const signOf = (rule) => rule.replace(/\d/g, "");

/**
 * @param {import("./desk.js").Desk} desk
 * @returns {import("./desk.js").Editor}
 */
export function regionsEditor(desk) {
  const cells = new Cells(desk);
  const tiles = tilesEditor(desk, true);
  const tools = h("div", { class: "switch", role: "group", "aria-label": "Brush" });
  const pad = h("div", { class: "pad rule", role: "group", "aria-label": "The region’s rule" });
  const size = h("div", { class: "row" });
  const tip = h("p", { class: "faint tip" });
  let tool = ""; // the mark that is painted, or nothing for a region
  let region = ""; // the letter of the selected one
  let isGrowing = false; // does a tap beside it add to it?
  let digits = ""; // typed since it was selected
  /** @type {{ mark: string, last: number[], hasEdited: boolean } | null} */
  let stroke = null;

  const markAt = (/** @type {number[]} */ [r, c]) => desk.draft.grid[r]?.[c];
  const beside = (/** @type {number[]} */ [r, c], /** @type {number[]} */ [down, right]) =>
    markAt([r + down, c + right]);

  /** Begin a stroke: in a region it extends that, and elsewhere it begins a new one. @param {number[]} cell */
  function begin(cell) {
    const touches = Object.values(SIDES).some((step) => beside(cell, step) === region);
    if (tool) region = "";
    else if (LETTERS.includes(markAt(cell))) region = markAt(cell);
    else if (!(isGrowing && touches))
      region = LETTERS.find((letter) => !desk.draft.grid.flat().includes(letter)) ?? "";
    [isGrowing, digits] = [true, ""];
    stroke = { mark: tool || region || BLANK, last: cell, hasEdited: false };
    paint(cell);
  }

  /** @param {number[]} cell */
  function paint(cell) {
    if (!stroke || !markAt(cell)) return;
    const { mark, hasEdited } = stroke;
    cells.at = stroke.last = cell;
    desk.doubts.delete(cellName(cell));
    if (markAt(cell) === mark) return desk.redraw();
    stroke.hasEdited = true;
    desk.edit(() => {
      const { grid, rules } = desk.draft;
      grid[cell[0]][cell[1]] = mark;
      for (const letter of Object.keys(rules))
        if (!grid.flat().includes(letter)) delete rules[letter];
    }, hasEdited);
  }

  /** @param {PointerEvent} event */
  function cellUnder(event) {
    const [box, { grid }] = [cells.element.getBoundingClientRect(), desk.draft];
    const side = box.width / grid[0].length;
    return [event.clientY - box.top, event.clientX - box.left].map((n) => Math.floor(n / side));
  }

  cells.element.classList.add("regions");
  cells.element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    event.preventDefault();
    cells.element.setPointerCapture(event.pointerId);
    cells.element.querySelector("button")?.focus({ preventScroll: true });
    begin(cellUnder(event));
  });
  cells.element.addEventListener("pointermove", (event) => {
    const [r, c] = cellUnder(event);
    // A quick drag skips cells, so walk to the pointer.
    while (stroke && markAt([r, c]) && String(stroke.last) !== String([r, c])) {
      const [row, column] = stroke.last;
      if (!markAt(stroke.last)) return;
      isGrowing = false;
      paint(row === r ? [row, column + Math.sign(c - column)] : [row + Math.sign(r - row), column]);
    }
  });
  cells.element.addEventListener("lostpointercapture", () => (stroke = null));

  /** @param {string} rule */
  function setRule(rule) {
    isGrowing = false;
    desk.edit(() => (desk.draft.rules[region] = rule));
  }

  /** @param {string} pressed a digit or a sign */
  function press(pressed) {
    const rule = desk.draft.rules[region] ?? "";
    if (pressed in SIGNS) {
      digits = "";
      return setRule(pressed.includes("=") ? pressed : pressed + rule.replace(/\D/g, ""));
    }
    digits = String(Number(digits.length < 2 ? digits + pressed : pressed));
    setRule((rule.includes("=") ? "" : signOf(rule)) + digits);
  }

  function clearRule() {
    digits = "";
    setRule("");
  }

  const board = h("div", { class: "stack" }, tools, tip, cells.frame, pad, size);
  onKeys(board, (pressed) => {
    if (!region || !/^([0-9<>=!]|Backspace)$/.test(pressed)) return false;
    if (pressed === "Backspace") clearRule();
    else press(pressed === "!" ? "!=" : pressed);
    return true;
  });

  /** @param {string} mark @param {number[]} cell @param {boolean} hasBadge */
  function drawCell(mark, cell, hasBadge) {
    // A pointer has painted already; this is for the keyboard and screen readers.
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.detail) return;
      begin(cell);
      stroke = null;
    };
    const element = h("button", { onclick });
    if (!LETTERS.includes(mark)) return { said: mark === HOLE ? "no cell" : "free cell", element };
    const rule = desk.draft.rules[mark] ?? "";
    element.classList.add("region", `colour-${LETTERS.indexOf(mark) % COLOURS}`);
    element.classList.toggle("selected", mark === region);
    for (const [side, step] of Object.entries(SIDES))
      element.classList.toggle(side, beside(cell, step) !== mark);
    if (hasBadge) fill(element, h("span", { class: "badge" }, shown(rule) || "?"));
    return { said: `region ${mark}, ${shown(rule) || "no rule"}`, element };
  }

  function draw() {
    if (!desk.draft.grid.flat().includes(region)) region = "";
    const seen = new Set();
    cells.draw((mark, cell) => drawCell(mark, cell, !seen.has(mark) && Boolean(seen.add(mark))));
    fill(
      tools,
      Object.entries(TOOLS).map(([name, mark]) => {
        const choose = () => {
          [tool, region] = [mark, ""];
          desk.redraw();
        };
        return button(name, choose, { "aria-pressed": String(mark === tool) });
      }),
    );
    fill(
      tip,
      tool ? "Tap or drag over the cells." : "Tap or drag out a region, then give its rule.",
    );
    const rule = desk.draft.rules[region];
    fill(
      pad,
      Object.entries(SIGNS).map(([sign, name]) =>
        button(shown(sign) || name, () => press(sign), {
          "aria-label": name,
          title: name,
          class: sign ? "sign" : "word",
          disabled: !region,
          "aria-pressed": String(Boolean(rule) && signOf(rule) === sign),
        }),
      ),
      range(10).map((digit) =>
        button(String(digit), () => press(String(digit)), { class: "repeats", disabled: !region }),
      ),
      button("⌫", clearRule, { "aria-label": "Clear the rule", disabled: !region }),
    );
    fill(size, gridSize(desk, HOLE));
    tiles.draw();
  }

  return { element: h("div", { class: "painter" }, board, tiles.element), draw };
}
