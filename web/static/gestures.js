// Matching the player's steps against the gestures that the server offers.

/**
 * Return what may follow some steps, and the moves that they make if they are a whole gesture.
 * Two steps or more that can end in only one way count as whole.
 * @param {Api["Offer"][]} offers
 * @param {string[]} steps
 * @returns {{ moves: string[] | undefined, next: Set<string> }}
 */
export function match(offers, steps, pencil = false) {
  const next = new Set();
  let moves;
  for (const offer of offers) {
    if (offer.pencil !== pencil) continue;
    for (const gesture of offer.gestures) {
      if (!steps.every((step, at) => gesture[at] === step)) continue;
      if (gesture.length === steps.length) return { moves: offer.moves, next: new Set() };
      next.add(gesture[steps.length]);
      moves = offer.moves;
    }
  }
  return { moves: steps.length > 1 && next.size === 1 ? moves : undefined, next };
}

/**
 * Tell whether some steps are a gesture, or the beginning of one.
 * @param {Api["Offer"][]} offers
 * @param {string[]} steps
 * @param {boolean} pencil
 */
export function leadsOn(offers, steps, pencil) {
  const { moves, next } = match(offers, steps, pencil);
  return Boolean(moves) || next.size > 0;
}
