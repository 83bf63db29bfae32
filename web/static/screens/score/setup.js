// Choosing a game, its players and its house rules.

import { ask } from "../../api.js";
import { field, fill, h, titleOf } from "../../dom.js";
import { load, save } from "../../store.js";
import { causeOf, fold, redraw, ruleList, select } from "./parts.js";
import { beginMatch, earlierMatches, forgetMatch, loadMatch, resumeMatch } from "./saved.js";

/**
 * @typedef {{ key: string, value: string, words: string, choices: string[], ends_match: boolean }} Setting
 * @typedef {{ game: string, rules: string[], players: number, tables: number[], top: number, sets: Record<string, string>, options: Record<string, string>, settings: Setting[], may_draw: boolean }} Offer
 * @typedef {{ game: string, players?: number, top?: number, rules: string[] }} Setup
 */

const KEY = "score:setup";

/** @param {import("../../main.js").Visit} visit */
export async function showSetup({ root, signal }) {
  /** @type {{ name: string, about: string }[]} */
  const games = await ask("score/games", undefined, signal);
  /** @type {Setup} */
  const usual = { game: games[0].name, rules: [] };
  const kept = load(KEY, { setup: usual, names: /** @type {string[]} */ ([]), countsHands: true });
  /** @type {Offer} */
  let offer;
  let pending = Promise.resolve();
  let isRefused = false;
  const [about, rules, choices, names, house] = Array.from({ length: 5 }, () =>
    h("div", { class: "stack" }),
  );
  const message = h("p", { class: "message bad", role: "alert" });

  /**
   * Take the first of these setups that the game allows.
   * @param {Setup[]} setups
   */
  async function choose(...setups) {
    for (const setup of setups) {
      try {
        offer = await ask("score/rules", setup, signal);
      } catch (error) {
        isRefused = true;
        if (setup === setups.at(-1)) fill(message, causeOf(error));
        continue;
      }
      isRefused = false;
      kept.setup = setup;
      if (signal.aborted || !save(KEY, kept)) return;
      fill(message);
      return redraw(root, draw);
    }
  }

  /**
   * Change the setup, after any change that is on its way. The set, and then the number of players,
   * give way if the game no longer allows them.
   * @param {(setup: Setup) => Partial<Setup>} changes
   */
  function change(changes) {
    pending = pending.then(() => {
      const wanted = changes(kept.setup);
      const setup = { ...kept.setup, ...wanted };
      const anySet = { ...setup, top: wanted.top };
      return choose(setup, anySet, { ...anySet, players: wanted.players });
    });
  }

  /** @param {Setting} setting */
  function settingField({ key, value, words, choices, ends_match }) {
    const set = (/** @type {string} */ typed) =>
      change(({ rules }) => ({
        rules: [
          ...rules.filter((rule) => !rule.startsWith(`${key}=`) || rule.includes(" ")),
          ...(typed || ends_match ? [`${key}=${typed.replaceAll(" ", "") || 0}`] : []),
        ],
      }));
    const control = choices.length
      ? select(
          choices.map((each) => [each, titleOf(each)]),
          value,
          key,
          set,
        )
      : h("input", {
          value: ends_match && value === "0" ? "" : value,
          placeholder: ends_match && "No limit",
          inputmode: value.includes(",") ? "text" : "numeric",
          "data-key": key,
          onchange: (event) => set(event.target.value.trim()),
        });
    const label = field(titleOf(key), control);
    if (!ends_match) label.append(h("small", { class: "faint" }, words));
    return label;
  }

  /** @param {number} seat */
  function nameField(seat) {
    const input = h("input", {
      value: kept.names[seat] ?? "",
      placeholder: "Name",
      maxlength: 24,
      autocomplete: "off",
      "data-key": `name ${seat}`,
      oninput: () => {
        kept.names[seat] = input.value;
        save(KEY, kept);
      },
    });
    return field(`Player ${seat + 1}`, input);
  }

  function countingField() {
    const box = h("input", {
      type: "checkbox",
      checked: kept.countsHands,
      onchange: (event) => (kept.countsHands = event.target.checked),
    });
    return h("label", { class: "field tick" }, box, "Count the hands (enter every draw)");
  }

  function draw() {
    fill(
      about,
      h("p", { class: "faint" }, games.find((each) => each.name === offer.game)?.about, "."),
    );
    fill(rules, h("h2", {}, `The rules of ${titleOf(offer.game)}`), ruleList(offer.rules));
    fill(
      choices,
      h(
        "div",
        { class: "pairs" },
        field(
          "Players",
          select(
            offer.tables.map((count) => [count, `${count}`]),
            offer.players,
            "players",
            (count) => change(() => ({ players: Number(count) })),
          ),
        ),
        field(
          "Set",
          select(Object.entries(offer.sets), offer.top, "set", (top) =>
            change(() => ({ top: Number(top) })),
          ),
        ),
        offer.settings.filter((each) => each.ends_match).map(settingField),
      ),
    );
    fill(
      names,
      h(
        "div",
        { class: "pairs" },
        Array.from({ length: offer.players }, (_, seat) => nameField(seat)),
      ),
      offer.may_draw && countingField(),
    );
    fill(
      house,
      Object.entries(offer.options).map(([option, words]) =>
        h(
          "button",
          {
            type: "button",
            class: "option",
            onclick: () => change(({ rules }) => ({ rules: [...rules, option] })),
          },
          `Use: ${words}`,
        ),
      ),
      h(
        "div",
        { class: "pairs" },
        offer.settings.filter((each) => !each.ends_match).map(settingField),
      ),
      kept.setup.rules.length > 0 &&
        h(
          "button",
          { type: "button", onclick: () => change(() => ({ rules: [] })) },
          "Back to the usual rules",
        ),
    );
  }

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    await pending;
    if (isRefused) return;
    const typed = Array.from({ length: offer.players }, (_, seat) => kept.names[seat] ?? "");
    try {
      if (!save(KEY, kept)) return;
      const scene = await ask("score", { setup: kept.setup, names: typed }, signal);
      beginMatch(scene, kept.countsHands || !offer.may_draw);
    } catch (error) {
      fill(message, causeOf(error));
    }
  }

  await choose(kept.setup, usual);
  const isReplacing = loadMatch() !== null;
  fill(
    root,
    h(
      "div",
      { class: "heading" },
      h("h1", {}, "Keep score"),
      h("a", { class: "button", href: "#/score/open" }, "Open a record"),
    ),
    h(
      "div",
      { class: "halves" },
      h(
        "form",
        { class: "card stack", onsubmit: start },
        field(
          "Game",
          select(
            games.map(({ name }) => [name, titleOf(name)]),
            kept.setup.game,
            "game",
            (game) => change(() => ({ game, rules: [], top: undefined })),
          ),
        ),
        about,
        choices,
        names,
        fold("House rules", house),
        message,
        h("button", { class: "primary" }, "Start the match"),
        isReplacing &&
          h(
            "p",
            { class: "faint" },
            "This puts aside ",
            h("a", { href: "#/score" }, "the match that you have"),
            ".",
          ),
      ),
      h("section", { class: "card" }, rules),
    ),
    earlierMatches().length > 0 &&
      fold("Earlier matches", h("div", { class: "stack" }, earlierMatches().map(earlierRow))),
  );
}

/** @param {import("./saved.js").Earlier} earlier */
function earlierRow(earlier) {
  const title = `${earlier.match.names.join(", ")}: ${new Date(earlier.left).toLocaleString()}`;
  const forget = () => {
    if (!confirm(`Forget this match? ${title}`)) return;
    forgetMatch(earlier);
    row.remove();
  };
  const row = h(
    "div",
    { class: "row" },
    h("button", { onclick: () => resumeMatch(earlier) }, title),
    h("button", { onclick: forget }, "Forget"),
  );
  return row;
}
