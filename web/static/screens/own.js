// Your own puzzle: #/own chooses its kind, and #/own/KIND edits it. With ?p=TEXT the editor opens on
// that puzzle, and &doubt=r1c2,3-5 marks cells and tiles to look at.

import { kinds } from "../api.js";
import { showEditor } from "./own/editor.js";
import { PURPOSES } from "./own/purposes.js";
import { showStart } from "./own/start.js";

/** @param {import("../main.js").Visit} visit */
export async function show(visit) {
  const all = await kinds();
  if (!visit.parts[0]) return showStart(visit, all);
  const purpose = Object.hasOwn(PURPOSES, visit.parts[0]) ? PURPOSES[visit.parts[0]] : undefined;
  const kind = all.find((each) => each.name === (purpose?.kind ?? visit.parts[0]));
  if (!kind) throw new Error(`there is no kind of puzzle called “${visit.parts[0]}”`);
  await showEditor(visit, kind, all, purpose);
}
