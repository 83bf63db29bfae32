// Keeping score: #/score is the match in progress, #/score/new a new one, #/score/open a record.

import { showMatch } from "./score/match.js";
import { showReview } from "./score/review.js";
import { loadMatch } from "./score/saved.js";
import { showSetup } from "./score/setup.js";

/** @param {import("../main.js").Visit} visit */
export async function show(visit) {
  const [part] = visit.parts;
  const saved = loadMatch();
  if (part === "open") await showReview(visit);
  else if (part === "new" || !saved) await showSetup(visit);
  else await showMatch(visit, saved);
}
