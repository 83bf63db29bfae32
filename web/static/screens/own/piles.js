// What a draft's piles of tiles come to. The editor in tiles.js draws and changes them.

import { range } from "./desk.js";

/** @param {number} top */
export const wholeSet = (top) =>
  range(top + 1).flatMap((a) => range(top + 1 - a).map((b) => [a, a + b]));

/** @param {number[]} tile */
export const nameOf = (tile) => [...tile].sort((a, b) => a - b).join("-");

/** @param {Api["Pile"][]} piles */
export const namesIn = (piles) => piles.flatMap((pile) => pile.tiles.map(nameOf));

/** @param {Api["Pile"]} pile */
export const isLine = (pile) => pile.label === "line";

/** @param {Api["Draft"]} draft */
export const isUnderWay = ({ is_under_way, ends, piles }) =>
  is_under_way || ends.length > 0 || piles.some((pile) => pile.is_of_play && pile.tiles.length);

/** A line or a row grows in play. @param {Api["Pile"]} pile @param {Api["Draft"]} draft */
export const isFull = (pile, draft) =>
  pile.tiles.length === pile.size && !(isUnderWay(draft) && ["line", "row"].includes(pile.label));

/**
 * Tell whether the piles beside the line are a whole deal, of which the line repeats some tiles.
 * @param {Api["Draft"]} draft
 */
export function keepsDeal({ piles, top }) {
  const line = piles.filter((pile) => isLine(pile) && pile.is_of_play);
  const dealt = namesIn(piles.filter((pile) => !pile.is_of_play));
  const isWhole = dealt.length === wholeSet(top).length;
  return line.length > 0 && (isWhole || namesIn(line).some((name) => dealt.includes(name)));
}

/**
 * Turn tiles so that touching halves match. Return undefined if they can't.
 * @param {number[][]} tiles
 */
function straightened(tiles) {
  for (let end of tiles[0]) {
    const line = [];
    for (const [a, b] of tiles) if (a === end || b === end) line.push([end, (end = a + b - end)]);
    if (line.length === tiles.length) return line;
  }
}

/**
 * Return a line with a tile at a place in it. One that does not fit at the right end goes to the
 * left end if it fits there, so that a line can be entered in the order of play too.
 * @param {number[][]} line
 * @param {number[]} tile
 * @param {number} place
 */
export function withTile(line, tile, place) {
  const there = [...line.slice(0, place), tile, ...line.slice(place)];
  return straightened(there) ?? ((place >= line.length && straightened([tile, ...line])) || there);
}
