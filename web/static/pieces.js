// The pieces in the server's pictures: tiles and pawns. They get a body, and they move.

const SVG = "http://www.w3.org/2000/svg";
const PAWN = "circle[fill='#0059a0']";
const THICKNESS = 0.07; // of a tile's width
const SETTLING = { duration: 220, easing: "cubic-bezier(0.2, 0.9, 0.3, 1.08)" };

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ name: string | undefined, x: number, y: number, width: number, height: number }} Place */

/** @type {(element: Element, ...names: string[]) => number[]} */
const lengths = (element, ...names) => names.map((name) => Number(element.getAttribute(name)));

/**
 * Return where a pip, a numeral or a line begins.
 * @param {Element} shape
 */
function pointOf(shape) {
  if (shape.tagName === "circle") return lengths(shape, "cx", "cy");
  if (shape.tagName === "text") return lengths(shape, "x", "y");
  return (shape.getAttribute("points") ?? "").split(/[ ,]/, 2).map(Number);
}

/**
 * Put a new group in a shape's place, with the shape in it.
 * @param {Element} shape
 */
function pieceAround(shape) {
  const piece = document.createElementNS(SVG, "g");
  piece.classList.add("piece");
  shape.replaceWith(piece);
  piece.append(shape);
  return piece;
}

/**
 * Group a tile's body with what is drawn on it, name it by its numbers, and give it a side.
 * @param {Element} body
 */
function raise(body) {
  const [left, top, width, height] = lengths(body, "x", "y", "width", "height");
  const piece = pieceAround(body);
  const halves = [0, 0];
  for (let shape; (shape = piece.nextElementSibling) && !shape.matches("rect, g");) {
    const [x, y] = pointOf(shape);
    const [across, down] = [(x - left) / width, (y - top) / height];
    if (!(across > 0 && across < 1 && down > 0 && down < 1)) break;
    const worth = shape.tagName === "circle" ? 1 : Number(shape.textContent);
    halves[Math.round(width > height ? across : down)] += worth;
    piece.append(shape);
  }
  const isBack = piece.childElementCount === 1 || !piece.querySelector("polyline");
  piece.dataset.name = isBack ? `back ${left} ${top}` : halves.sort().join("-");
  piece.classList.toggle("back", isBack && body.getAttribute("fill") === "#d8d8d8");
  const side = /** @type {Element} */ (body.cloneNode());
  const depth = THICKNESS * Math.min(width, height);
  side.setAttribute("class", "side");
  side.setAttribute("y", String(top + 0.7 * depth));
  piece.prepend(side);
}

/**
 * Turn the flat tiles and pawns of a picture for paper into pieces.
 * @param {SVGSVGElement} svg
 */
export function makePieces(svg) {
  for (const pawn of svg.querySelectorAll(PAWN)) {
    const piece = pieceAround(pawn);
    const number = piece.nextElementSibling;
    if (number?.matches("text[fill='#ffffff']")) piece.append(number);
    piece.classList.add("pawn");
    piece.dataset.name = "pawn";
  }
  svg.querySelectorAll(".tile").forEach(raise);
}

/**
 * Return the piece that lies under the middle of a target.
 * @param {Element} target
 */
export function pieceUnder(target) {
  const { x, y, width, height } = target.getBoundingClientRect();
  const svg = /** @type {SVGSVGElement} */ (target.parentElement?.querySelector("svg"));
  const middle = new DOMPoint(x + width / 2, y + height / 2);
  const at = middle.matrixTransform(svg.getScreenCTM()?.inverse());
  return piecesIn(svg)
    .reverse()
    .find((piece) => {
      const box = piece.getBBox(); // where it lies, even while it is still settling
      return at.x > box.x && at.x < box.x + box.width && at.y > box.y && at.y < box.y + box.height;
    });
}

/** @param {Element} root */
const piecesIn = (root) => [
  .../** @type {NodeListOf<SVGGElement>} */ (root.querySelectorAll(".figure > .piece")),
];

/**
 * Copy as much of a piece as lies in a box on the screen.
 * @param {SVGGElement} piece
 * @param {DOMRect} box
 */
export function copyOf(piece, { x, y, width, height }) {
  const svg = /** @type {SVGSVGElement} */ (piece.ownerSVGElement);
  const { a: scale, e, f } = /** @type {DOMMatrix} */ (svg.getScreenCTM());
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode());
  copy.setAttribute("viewBox", [x - e, y - f, width, height].map((n) => n / scale).join(" "));
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  copy.append(document.createElementNS(SVG, "g"));
  copy.firstElementChild?.append(piece.cloneNode(true));
  return copy;
}

/**
 * @param {SVGGElement} piece
 * @returns {Place} Its centre and size on the screen.
 */
export function placeOf(piece) {
  const { x, y, width, height } = piece.getBoundingClientRect();
  return { name: piece.dataset.name, x: x + width / 2, y: y + height / 2, width, height };
}

/**
 * Let a piece glide to where it lies from another place, or else drop there.
 * @param {SVGGElement} piece
 * @param {Place | undefined} from
 */
export function settle(piece, from, delay = 0, to = placeOf(piece)) {
  if (stillness.matches) return;
  let start = { transform: "scale(1.18)", opacity: 0.3 };
  if (from) {
    const unit = piece.ownerSVGElement?.getScreenCTM()?.a ?? 1;
    const isTurned = (from.width / from.height - 1) * (to.width / to.height - 1) < -0.1;
    const size = Math.max(from.width, from.height) / Math.max(to.width, to.height);
    const shift = `translate(${(from.x - to.x) / unit}px, ${(from.y - to.y) / unit}px)`;
    start = { transform: `${shift} rotate(${isTurned ? -90 : 0}deg) scale(${size})`, opacity: 1 };
  }
  piece.animate([start, {}], { ...SETTLING, delay, fill: "backwards" });
}

/**
 * Call `draw`, which replaces the pictures under `root`, and let each piece that has moved settle.
 * @param {Element} root
 * @param {() => void} draw
 */
export function glide(root, draw) {
  const before = stillness.matches ? [] : piecesIn(root).map(placeOf);
  draw();
  if (!before.length) return;
  requestAnimationFrame(() => {
    const pieces = piecesIn(root).map((piece) => ({ piece, to: placeOf(piece) }));
    /** @type {(from: Place, to: Place) => number} */
    const distance = (from, to) => Math.hypot(from.x - to.x, from.y - to.y);
    const pairs = pieces
      .flatMap((now) =>
        before.filter(({ name }) => name === now.to.name).map((from) => ({ from, ...now })),
      )
      .sort((a, b) => distance(a.from, a.to) - distance(b.from, b.to));
    const paired = new Set();
    for (const { from, piece, to } of pairs) {
      if (paired.has(from) || paired.has(piece)) continue;
      paired.add(from).add(piece);
      if (distance(from, to) > 1) settle(piece, from, 0, to);
    }
    for (const { piece, to } of pieces) if (!paired.has(piece)) settle(piece, undefined, 0, to);
  });
}
