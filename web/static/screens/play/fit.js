// Sizing the pictures of a position, so that together they fill the room that they have.

/** @typedef {Record<string, number>} Cells The side of a cell in pixels, for each role of picture. */

const GAP = 8; // pixels between pictures, as in the style sheet
const LARGEST = 104; // pixels to a cell
const LINE = { cell: 20, share: 0.45 }; // a line is left room for such cells, up to this share of it
const HAND = { cell: 56, across: 9 }; // beside a line, the last few tiles get no larger than this
/** @type {Cells} Sizes beside that of a board. */
const WEIGHTS = { board: 1, tray: 0.8, list: 0.7 };
/** @type {Cells} Below these sizes a picture can be zoomed. The first that is, is. */
const SMALL = { board: 34, line: 24, tray: 26 };
/** @type {Cells} */
const ZOOMED = { board: 48, line: 36, tray: 44 };

/**
 * @param {Api["PanelShown"][]} pictures
 * @param {Cells} cells
 */
const heightOf = (pictures, cells) =>
  pictures.reduce((sum, { role, height }) => sum + height * cells[role] + GAP, 0);

/**
 * Return the largest cells, in proportion to their weights, with which some pictures fit.
 * @param {Api["PanelShown"][]} pictures
 * @param {number} width
 * @param {number} height
 */
function largestCells(pictures, width, height, most = LARGEST) {
  const heaviest = Math.max(...pictures.map(({ role }) => WEIGHTS[role]));
  for (let unit = most; ; unit -= 0.5) {
    /** @type {Cells} */
    const cells = {};
    for (const { role, width: across } of pictures)
      cells[role] = Math.min(cells[role] ?? (unit * WEIGHTS[role]) / heaviest, width / across);
    if (unit <= 1 || heightOf(pictures, cells) <= height) return cells;
  }
}

/**
 * Size what is tapped first. A line, which grows, gets the room that is left.
 * @param {Api["PanelShown"][]} pictures
 * @param {number} width
 * @param {number} height
 * @returns {Cells}
 */
function cellsFor(pictures, width, height) {
  const line = pictures.find(({ role }) => role === "line");
  const others = pictures.filter((each) => each !== line);
  if (!line) return largestCells(others, width, height + GAP);
  const kept = Math.min(line.height * Math.min(LINE.cell, width / line.width), LINE.share * height);
  const steady = Math.min(HAND.cell, width / HAND.across);
  const cells = largestCells(others, width, height - kept, steady);
  const left = (height - heightOf(others, cells)) / line.height;
  return { ...cells, line: Math.min(left, width / line.width, steady) };
}

/**
 * Size the picture of one role to be scrolled. The others share up to half of the room.
 * @param {Api["PanelShown"][]} pictures
 * @param {number} width
 * @param {number} height
 * @param {string} zoomed
 * @returns {Cells}
 */
function zoomedCells(pictures, width, height, zoomed) {
  const others = pictures.filter(({ role }) => role !== zoomed);
  const most = Math.min(HAND.cell, width / HAND.across);
  return { ...largestCells(others, width, height / 2, most), [zoomed]: ZOOMED[zoomed] };
}

export class Fit {
  /** @type {string | undefined} The role of the picture that is small enough to be zoomed. */
  small;
  /** @type {{ room: string, cells: Cells, top: number } | undefined} */
  #last;

  /** @param {HTMLElement} element It holds the pictures, and its size does not depend on them. */
  constructor(element) {
    this.element = element;
  }

  /**
   * Set the sizes for some pictures. While the room and their roles stay the same, a board neither
   * grows nor moves down as its tray empties.
   * @param {Api["PanelShown"][]} pictures
   * @param {boolean} isZoomed
   */
  apply(pictures, isZoomed) {
    const { element } = this;
    const { clientWidth: width, clientHeight: height } = element;
    const room = String([width, height, pictures[0]?.role]);
    const cells = cellsFor(pictures, width, height);
    const last = !cells.line && this.#last?.room === room ? this.#last : undefined;
    for (const role in cells) cells[role] = Math.min(cells[role], last?.cells[role] ?? Infinity);
    const spare = cells.line ? 0 : height + GAP - heightOf(pictures, cells);
    const top = Math.min(spare / 2, last?.top ?? Infinity);
    this.#last = cells.line ? undefined : { room, cells, top };

    this.small = Object.keys(SMALL).find((role) => cells[role] < SMALL[role]);
    const zoomed = isZoomed ? this.small : undefined;
    const shown = zoomed ? zoomedCells(pictures, width, height, zoomed) : cells;
    for (const role in shown) element.style.setProperty(`--${role}-cell`, `${shown[role]}px`);
    element.style.setProperty("--top", `${zoomed ? 0 : top}px`);
    element.classList.toggle("zoomed", Boolean(zoomed));
    element.dataset.zoomed = zoomed ?? "";
  }

  /** In the picture that is zoomed, bring into view what a hint or the computer's move points at. */
  follow() {
    const spot = this.element.querySelector(`.is-${this.small} :is(.marked, .wrong, .fresh)`);
    spot?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Look at the middle of a zoomed line, from which it grows. A board's middle may be a hole. */
  centre() {
    const panel = this.element.querySelector(".is-line");
    panel?.scrollTo(
      (panel.scrollWidth - panel.clientWidth) / 2,
      (panel.scrollHeight - panel.clientHeight) / 2,
    );
  }
}
