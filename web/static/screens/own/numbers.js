// The editor of a grid of numbers.

import { button } from "../../controls.js";
import { fill, h } from "../../dom.js";
import { BLANK, Cells, HOLE, cellName, gridSize, onKeys, range } from "./desk.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @returns {import("./desk.js").Editor}
 */
export function numbersEditor(desk) {
  const cells = new Cells(desk);
  const pad = h("div", { class: "pad", role: "group", "aria-label": "Number pad" });
  const size = h("div", { class: "row" });
  const tip = h("p", { class: "faint tip" });
  let isHalfTyped = false; // has the cursor's cell the first of two digits?

  /** Move to the next or the last cell that is no hole. @param {number} step */
  function move(step) {
    const [marks, width] = [desk.draft.grid.flat(), desk.draft.grid[0].length];
    let at = cells.at[0] * width + cells.at[1] + step;
    while (marks[at] === HOLE) at += step;
    if (marks[at]) cells.at = [Math.floor(at / width), at % width];
    isHalfTyped = false;
  }

  /** @param {string} mark */
  function put(mark, moves = true) {
    desk.edit(() => {
      desk.draft.grid[cells.at[0]][cells.at[1]] = mark;
      desk.doubts.delete(cellName(cells.at));
      if (moves) move(1);
    });
  }

  const current = () => desk.draft.grid[cells.at[0]][cells.at[1]];

  function rubOut() {
    if (current() === BLANK) move(-1);
    isHalfTyped = false;
    put(BLANK, false);
  }

  /** @param {string} digit */
  function type(digit) {
    if (isHalfTyped) return put(current() + digit);
    isHalfTyped = digit !== "0" && 10 * Number(digit) <= desk.draft.top;
    put(digit, !isHalfTyped);
  }

  const element = h("div", { class: "stack" }, tip, cells.frame, pad, size);
  onKeys(element, (pressed) => {
    if (/^[0-9]$/.test(pressed)) type(pressed);
    else if (pressed === HOLE || pressed === BLANK) put(pressed);
    else if (pressed === "Backspace") rubOut();
    else if (pressed === "Delete") put(BLANK, false);
    else if (pressed === " " && cells.element.contains(document.activeElement)) {
      move(1);
      desk.redraw();
    } else return (isHalfTyped = false);
    return true;
  });

  function draw() {
    const { top, grid } = desk.draft;
    cells.draw((mark, cell) => {
      const select = () => {
        [cells.at, isHalfTyped] = [cell, false];
        desk.redraw();
      };
      const said = { [HOLE]: "hole", [BLANK]: "blank" }[mark];
      return { said: said ?? mark, element: h("button", { onclick: select }, !said && mark) };
    });
    const numbers = new Set([...range(top + 1).map(String), ...grid.flat().filter(Number)]);
    fill(
      tip,
      "Tap a cell, then its number, or type them",
      top > 9 ? " with a space after a 1." : ".",
    );
    fill(
      pad,
      [...numbers].map((number) =>
        h(
          "button",
          { class: "repeats", "data-key": number, onclick: () => put(number) },
          number,
          " ",
          h("small", { "data-count": number }),
        ),
      ),
      button("⌫", rubOut, { class: "repeats", "aria-label": "Rub out" }),
      button("Blank", () => put(BLANK), { class: "word repeats" }),
      button("Hole", () => put(HOLE), { class: "word repeats" }),
    );
    fill(size, gridSize(desk, BLANK));
  }

  cells.element.classList.add("numbers");
  return { element, draw };
}
