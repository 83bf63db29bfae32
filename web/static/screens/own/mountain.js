// The editor of Fujisan: two rows of numbers, with the ground at each end, and four pawns.

import { button } from "../../controls.js";
import { fill, h } from "../../dom.js";
import { BLANK, Cells, HOLE, onKeys, range } from "./desk.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @returns {import("./desk.js").Editor}
 */
export function mountainEditor(desk) {
  const cells = new Cells(desk);
  const tip = h("p", { class: "faint tip" });
  const pad = h("div", { class: "pad", role: "group", "aria-label": "Number pad" });
  const extras = h("div", { class: "row" });
  let movesPawns = false;
  let held = -1; // the pawn that is picked up
  cells.at = [0, 1];

  const current = () => desk.draft.grid[cells.at[0]][cells.at[1]];
  const pawnAt = (/** @type {number[]} */ cell) => desk.draft.pawns.map(String).indexOf(`${cell}`);

  /** Go to the next or the last number, in the order of reading. @param {number} step */
  function move(step) {
    const slopes = desk.draft.grid[0].length - 2;
    const at = cells.at[0] * slopes + cells.at[1] - 1 + step;
    if (at >= 0 && at < 2 * slopes) cells.at = [Math.floor(at / slopes), (at % slopes) + 1];
  }

  /** @param {string} mark */
  function put(mark) {
    if (current() === HOLE) return;
    desk.edit(() => {
      if (mark === BLANK && current() === BLANK) move(-1);
      desk.draft.grid[cells.at[0]][cells.at[1]] = mark;
      if (mark !== BLANK) move(1);
    });
  }

  /** @param {number[]} cell */
  function tap(cell) {
    const [pawn, there] = [held, pawnAt(cell)];
    [cells.at, held] = [cell, movesPawns && there !== pawn ? there : -1];
    if (pawn >= 0 && there < 0) desk.edit(() => (desk.draft.pawns[pawn] = cell));
    else desk.redraw();
  }

  function draw() {
    const middle = desk.draft.grid[0].length / 2;
    cells.draw((mark, cell) => {
      const [pawn, isSummit] = [pawnAt(cell), Math.abs(cell[1] + 0.5 - middle) < 1];
      const said = { [HOLE]: "ground", [BLANK]: "blank" }[mark];
      const states = { pawn: pawn >= 0, summit: isSummit, held: pawn >= 0 && pawn === held };
      const names = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
      const element = h(
        "button",
        { class: names.join(" "), onclick: () => tap(cell) },
        h("span", {}, !said && mark),
      );
      return { said: [said ?? mark, ...names].join(", "), element };
    });
    cells.element.classList.toggle("numbers", !movesPawns);
    fill(
      tip,
      movesPawns
        ? "Tap a pawn, and then the cell where it stands."
        : "Tap in the upper row from left to right, and then the lower.",
    );
    fill(
      pad,
      !movesPawns && [
        ...range(desk.draft.top + 1).map((n) =>
          button(`${n}`, () => put(`${n}`), { class: "repeats" }),
        ),
        button("⌫", () => put(BLANK), { class: "repeats", "aria-label": "Rub out" }),
      ],
    );
    const toggle = () => {
      [movesPawns, held] = [!movesPawns, -1];
      desk.redraw();
    };
    fill(extras, button("Game in progress", toggle, { "aria-pressed": String(movesPawns) }));
  }

  const element = h("div", { class: "stack" }, tip, cells.frame, pad, extras);
  onKeys(element, (pressed) => {
    if (/^[0-9]$/.test(pressed)) put(pressed);
    else if (pressed === "Backspace") put(BLANK);
    else return false;
    return true;
  });
  cells.element.classList.add("mountain");
  return { element, draw };
}
