// The fields that choose a game, its players and the opponent.

import { field, select } from "../../controls.js";
import { fill, h, titleOf } from "../../dom.js";

export const SEATING = ["game", "players", "opponent"];

/**
 * Return the fields. The players and the opponents follow the game that is chosen.
 * @param {Reply<"play/games">} games
 * @param {Options} last What was chosen last time.
 */
export function seatingFields(games, last) {
  const names = games.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  const choices = names.map((name) => [name, titleOf(name)]);
  const first = String(last.game ?? games[0].name);
  const game = select("game", choices, first, () => follow(), { name: "game" });
  const about = h("small", { class: "faint" });
  const players = h("select", { name: "players" });
  const opponents = h("fieldset", {
    class: "opponents",
    onchange: (/** @type {{ target: HTMLInputElement }} */ { target }) => (wanted = target.value),
  });
  let wanted = String(last.opponent ?? "club");

  /** @param {number} [count] */
  function follow(count) {
    const chosen = games.find(({ name }) => name === game.value) ?? games[0];
    const seated = count && chosen.players.includes(count) ? count : chosen.usual;
    const ways = { ...chosen.opponents, none: "Pass it round; each hand stays covered." };
    const checked = wanted in ways ? wanted : Object.keys(ways)[0];
    fill(about, `${chosen.about}.`);
    fill(
      players,
      chosen.players.map((each) => h("option", { selected: each === seated }, each)),
    );
    fill(
      opponents,
      h("legend", {}, "Opponent"),
      Object.entries(ways).map(([value, words]) =>
        h(
          "label",
          { class: "field tick" },
          h("input", { type: "radio", name: "opponent", value, checked: value === checked }),
          h(
            "span",
            {},
            value === "none" ? "Take turns at this screen" : titleOf(value),
            h("small", { class: "faint" }, words),
          ),
        ),
      ),
    );
  }

  follow(Number(last.players));
  return [field("Game", game, about), field("Players", players), opponents];
}
