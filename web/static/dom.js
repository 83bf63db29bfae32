// Building the page. Text only ever goes in as text.

import { makePieces } from "./pieces.js";

/**
 * @typedef {Node | string | number | null | undefined | false} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * Make an element. An attribute such as `onclick` adds a listener; false or null leaves one out.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child !== false && child != null);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Turn the server's SVG into an element. Without a label it is only decoration.
 * @param {string} svg
 * @param {string} [label]
 * @returns {SVGSVGElement}
 */
export function figure(svg, label) {
  const parsed = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const element = /** @type {SVGSVGElement} */ (
    /** @type {Element} */ (document.importNode(parsed, true))
  );
  element.classList.add("figure");
  makePieces(element);
  element.setAttribute(label ? "aria-label" : "aria-hidden", label ?? "true");
  if (label) element.setAttribute("role", "img");
  return element;
}

/**
 * Return a text in pieces, so that no line breaks inside a tile such as 3-6.
 * @param {string} text
 */
export function unbroken(text) {
  return text
    .split(/(\d+-\d+|r\d+c\d+-r\d+c\d+)/)
    .map((piece, at) => (at % 2 ? h("span", { class: "whole" }, piece) : piece));
}

/**
 * Open a dialog, which leaves the page when it is closed.
 * @param {Element} root
 * @param {string} title
 * @param {(close: () => void) => Child[]} contents
 */
export function openDialog(root, title, contents) {
  const dialog = h("dialog", { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  const close = () => dialog.close();
  const heading = h("h2", { tabindex: -1, autofocus: true }, title);
  fill(dialog, h("div", { class: "stack" }, heading, contents(close)));
  root.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Have the browser save some text as a file.
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Have a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  fill(/** @type {Element} */ (document.getElementById("announcer")), text);
}

/**
 * Turn one of the server's clauses into a sentence.
 * @param {string} clause
 */
export function sentence(clause) {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (/[.!?]$/.test(clause) ? "" : ".");
}

/**
 * Turn a name such as "all-fives" or "from_double" into a label.
 * @param {string} name
 */
export function titleOf(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
}

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// The places of each number's pips, on a grid of three by three.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/**
 * Draw half a tile in pips. Return undefined for a number above nine.
 * @param {number} number
 */
export function pips(number) {
  if (number >= PIPS.length) return undefined;
  const dots = [...PIPS[number]].map(Number).map((place) => {
    const dot = h("i");
    dot.style.gridArea = `${Math.floor(place / 3) + 1} / ${(place % 3) + 1}`;
    return dot;
  });
  return h("span", { class: "pips" }, dots);
}
