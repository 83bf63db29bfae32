// Choosing a game, its players and its house rules.

import { ask, causeOf } from "../../api.js";
import { button, field, fold, select, tick } from "../../controls.js";
import { fill, h, titleOf } from "../../dom.js";
import { redraw } from "../../redraw.js";
import { load, save } from "../../store.js";
import { beginMatch, earlierMatches, forgetMatch, loadMatch, resumeMatch } from "./saved.js";
import { ruleList } from "./sheet.js";

const KEY = "score:setup";

/** @param {import("../../main.js").Visit} visit */
export async function showSetup({ root, signal }) {
  const games = await ask("score/games", undefined, signal);
  /** @type {Sent<"score/rules">} */
  const usual = { game: games[0].name, rules: [] };
  const kept = load(KEY, { setup: usual, names: /** @type {string[]} */ ([]), countsHands: true });
  /** @type {Reply<"score/rules">} */
  let offer;
  let pending = Promise.resolve();
  let isRefused = false;
  const [about, rules, choices, names, house] = Array.from({ length: 5 }, () =>
    h("div", { class: "stack" }),
  );
  const message = h("p", { class: "message bad", role: "alert" });

  /**
   * Take the first of these setups that the game allows.
   * @param {Sent<"score/rules">[]} setups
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
   * @param {(setup: Sent<"score/rules">) => Partial<Sent<"score/rules">>} changes
   */
  function change(changes) {
    pending = pending.then(() => {
      const wanted = changes(kept.setup);
      const setup = { ...kept.setup, ...wanted };
      const anySet = { ...setup, top: wanted.top };
      return choose(setup, anySet, { ...anySet, players: wanted.players });
    });
  }

  /** @param {Reply<"score/rules">["settings"][number]} setting */
  function settingField({ key, value, words, choices, ends_match }) {
    const set = (/** @type {string} */ typed) =>
      change(({ rules = [] }) => ({
        rules: [
          ...rules.filter((rule) => !rule.startsWith(`${key}=`) || rule.includes(" ")),
          ...(typed || ends_match ? [`${key}=${typed.replaceAll(" ", "") || 0}`] : []),
        ],
      }));
    const control = choices.length
      ? select(
          key,
          choices.map((each) => [each, titleOf(each)]),
          value,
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

  function draw() {
    const tables = offer.tables.map((count) => [count]);
    const seat = (/** @type {string} */ count) => change(() => ({ players: Number(count) }));
    const useSet = (/** @type {string} */ top) => change(() => ({ top: Number(top) }));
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
        field("Players", select("players", tables, offer.players, seat)),
        field("Set", select("set", Object.entries(offer.sets), offer.top, useSet)),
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
      offer.may_draw &&
        tick(
          "Count the hands (enter every draw)",
          kept.countsHands,
          (isOn) => (kept.countsHands = isOn),
        ),
    );
    fill(
      house,
      Object.entries(offer.options).map(([option, words]) =>
        button(`Use: ${words}`, () => change(({ rules = [] }) => ({ rules: [...rules, option] })), {
          class: "option",
        }),
      ),
      h(
        "div",
        { class: "pairs" },
        offer.settings.filter((each) => !each.ends_match).map(settingField),
      ),
      Boolean(kept.setup.rules?.length) &&
        button("Back to the usual rules", () => change(() => ({ rules: [] }))),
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
  const titles = games.map(({ name }) => [name, titleOf(name)]);
  const useGame = (/** @type {string} */ game) =>
    change(() => ({ game, rules: [], top: undefined }));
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
        field("Game", select("game", titles, kept.setup.game, useGame)),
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
