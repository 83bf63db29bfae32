// Drawing a part of a picture, with outlines on it.

import { bounds } from "./marks.js";

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Return the bounds of some marks with a margin, which is in lengths of the largest mark.
 * @param {HTMLImageElement} image
 * @param {Api["Mark"][]} marks
 * @param {number} margin
 */
export function around({ naturalWidth: width, naturalHeight: height }, marks, margin) {
  const boxes = marks.filter((mark) => mark.outline.length).map((mark) => bounds(mark.outline));
  if (!boxes.length) return [0, 0, 1, 1];
  const size = Math.max(...boxes.flatMap(([l, t, r, b]) => [(r - l) * width, (b - t) * height]));
  const [x, y] = [(margin * size) / width, (margin * size) / height];
  const [left, top, right, bottom] = bounds(marks.flatMap((mark) => mark.outline));
  return [left - x, top - y, right + x, bottom + y].map((n) => Math.max(0, Math.min(1, n)));
}

/**
 * @param {HTMLImageElement} image
 * @param {number[]} view The bounds of the part that is drawn.
 * @param {Api["Mark"][]} marks
 */
export function drawing(image, [left, top, right, bottom], marks) {
  const { naturalWidth: width, naturalHeight: height, src: href } = image;
  const box = [left * width, top * height, (right - left) * width, (bottom - top) * height];
  const svg = shape("svg", { viewBox: box.join(" "), "aria-hidden": "true" });
  svg.append(shape("image", { href, width, height }));
  for (const { outline, doubt } of marks) {
    const points = outline.map(([x, y]) => `${x * width},${y * height}`).join(" ");
    svg.append(
      shape("polygon", { points, class: "halo" }),
      shape("polygon", { points, class: doubt ? "unsure" : "sure" }),
    );
  }
  return svg;
}
