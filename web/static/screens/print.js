import { fill, h } from "../dom.js";

/** @param {import("../main.js").Visit} visit */
export async function show({ root }) {
  fill(root, h("h1", {}, "print"));
}
