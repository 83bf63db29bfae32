// The way to a day's puzzle: #/daily/KIND for today's, or #/daily/KIND/2027-01-31.
// Its seed is its date, so it is the same for everyone.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { addressOf } from "./play/progress.js";
import { dailyOf, difficultyOn, recordDaily, today } from "./play/record.js";

/** @param {import("../main.js").Visit} visit */
export async function show({ root, parts: [kind = "", date], signal }) {
  const day = date || today();
  const card = (await ask("cards", undefined, signal)).find(({ name }) => name === kind);
  if (!card?.week.length) throw new Error(`there is no daily puzzle called “${kind}”`);
  if (!/^\d{4}-/.test(day) || new Date(day).toJSON()?.slice(0, 10) !== day)
    throw new Error(`“${day}” is not a date such as ${today()}`);
  fill(
    root,
    h("h1", {}, card.title),
    h("p", { class: "faint", role: "status" }, "Setting it out…"),
  );
  let daily = dailyOf(kind, day);
  if (!daily) {
    const options = { seed: Number(day.replaceAll("-", "")), difficulty: difficultyOn(card, day) };
    const { puzzle, link } = await ask("play", { kind, options }, signal);
    daily = { kind, puzzle, day, href: addressOf(kind, link) };
    recordDaily(daily);
  }
  location.replace(daily.href);
}
