// One kind's editor, with what the server says of the draft, and what can be done with it.

import { ask } from "../../api.js";
import { fill, h, sentence } from "../../dom.js";
import { load, save } from "../../store.js";
import { fileButtons } from "./files.js";
import { numbersEditor } from "./numbers.js";
import { optionsForm } from "./options.js";
import { key } from "./parts.js";
import { keepPicture } from "./picture/album.js";
import { doubtsOf, follow } from "./picture/marks.js";
import { overlayEditor } from "./picture/overlay.js";
import { pictureReader } from "./picture/reading.js";
import { regionsEditor } from "./regions.js";
import { textEditor } from "./text.js";
import { tilesEditor } from "./tiles.js";
import { verbsPanel } from "./verbs.js";

/**
 * `agreed` is the text and the draft when one was last made from the other. `typed` is the user's
 * last text, which may hold more than a draft can. A state `isEdited` unless it is blank or just as it was opened.
 * @typedef {import("./parts.js").Draft} Draft
 * @typedef {import("./text.js").Found} Found
 * @typedef {{ isText: boolean, text: string, chosen: number, draft: Draft, options: import("./parts.js").Options, doubts: string[],
 *   agreed?: string, typed?: string, isEdited?: boolean, isPicture?: boolean, photo?: import("./picture/marks.js").Photo | null }} State
 * @typedef {import("./picture/reading.js").Seen} Seen
 * @typedef {{ text: string, tally: string, counts: Record<string, number>, share: number | null, puzzle: string | null,
 *   fault: string | null, cells: number[][], tiles: number[][], notes: string[] }} Check
 */

/**
 * The editor for each shape of input. Any other shape is typed as text.
 * @type {Record<string, { how: string, make: (desk: import("./parts.js").Desk) => import("./parts.js").Editor } | undefined>}
 */
export const EDITORS = {
  regions: { how: "Paint the board", make: regionsEditor },
  numbers: { how: "Type the grid", make: numbersEditor },
  outline: { how: "Shape the frame, add clues", make: numbersEditor },
  rows: { how: "Tap in the rows", make: (desk) => tilesEditor(desk, false) },
  stock: { how: "Tap in a deal or a hand", make: (desk) => tilesEditor(desk, false) },
  tiles: { how: "Tap in the tiles", make: (desk) => tilesEditor(desk, true) },
};

const UNUSED = ["deal", "level", "timeout"]; // options that this screen has other means for
const ATTEMPTS = ["placed", "moves", "line"]; // options that are no part of the puzzle
const MAX_UNDO = 200;

/** @type {string | Seen | null} What is on its way to the next screen. It may not fit in an address. */
let handed = null;

/** @param {string} kind @param {string} text */
export function openText(kind, text) {
  handed = text;
  location.hash = `#/own/${kind}`;
}

/** @param {Seen} seen */
export function openSeen(seen) {
  handed = seen;
  location.hash = `#/own/${seen.sight.kind}`;
}

/**
 * @param {import("../../main.js").Visit} visit
 * @param {import("../../api.js").Kind} kind
 * @param {import("../../api.js").Kind[]} kinds
 */
export async function showBench(visit, kind, kinds) {
  const { root, query, signal } = visit;
  const given = handed ?? query.get("p");
  handed = null;
  /** @type {Draft[]} */
  const blanks = await ask(`own/blanks?kind=${kind.name}`, undefined, signal);
  const blank = (top = 6) => structuredClone(blanks.find((each) => each.top === top) ?? blanks[0]);
  const shaped = EDITORS[kind.shape];
  /** @returns {State} */
  const fresh = () => ({
    isText: !shaped,
    text: "",
    chosen: 0,
    draft: blank(),
    options: {},
    doubts: [],
    agreed: "",
    typed: "",
    isEdited: false,
    isPicture: false,
    photo: null,
  });
  const state = load(`own/${kind.name}`, fresh());
  /** @type {string[]} */
  const past = [];
  /** @type {Check | null} */
  let check = null;
  /** @type {Found[]} */
  let found = [];
  /** @type {string[]} The reader's notes on the text that the draft came from. */
  let notesOnText = [];
  let written = ""; // the text that was last made from the draft
  let turn = 0; // counts the checks, so that a late reply is dropped

  const desk = {
    get draft() {
      return state.draft;
    },
    doubts: new Set(state.doubts),
    edit: enter,
    redraw,
  };
  let editor = shaped?.make(desk);
  const choose = (/** @type {number} */ index) => edit(() => (state.chosen = index), true);
  const text = textEditor(
    kind,
    (typed) => enter(() => Object.assign(state, { text: typed, chosen: 0 }), true),
    choose,
  );
  const settings = kind.verbs.show.options.filter(
    ({ name }) => ![...UNUSED, ...ATTEMPTS, ...(shaped ? ["top", "rows"] : [])].includes(name),
  );
  const verbs = verbsPanel(
    kind,
    [...UNUSED, "top", "rows", ...settings.map(({ name }) => name)],
    signal,
  );
  const [bar, modes, kept] = [
    h("div", { class: "row" }),
    h("div", { class: "switch" }),
    h("div", { class: "row" }),
  ];
  const [holder, variant, notes] = [h("div"), h("div"), h("div", { class: "stack" })];
  const earlier = h("div");
  const status = h("p", { class: "message", role: "status" });
  const tally = h("p", { class: "tally" });
  const reader = pictureReader(signal, (seen) =>
    seen.sight.kind === kind.name ? see(seen) : openSeen(seen),
  );
  const { file, pictures } = fileButtons(visit, {
    onopen: (guess) => open(guess.text),
    onpicture: (picture) => reader.read(picture, kind.name),
    onfault: (cause) => say(cause, "bad"),
  });
  const overlay = overlayEditor(desk, {
    visit,
    kind,
    kinds,
    photo: () => state.photo,
    buttons: pictures,
    read: reader.read,
  });

  /** @param {string} clause */
  function say(clause, tone = "") {
    status.className = `message ${tone}`;
    fill(status, sentence(clause));
  }

  /** @param {() => unknown} change */
  function edit(change, joins = false) {
    if (!joins && past.push(JSON.stringify(state)) > MAX_UNDO) past.shift();
    change();
    redraw();
    return judge();
  }

  /** Make a change that is the user's own work. @param {() => unknown} change */
  function enter(change, joins = false) {
    return edit(() => {
      change();
      state.isEdited = true;
    }, joins);
  }

  const isBlank = () => JSON.stringify(state.draft) === JSON.stringify(blank(state.draft?.top));

  /** Ask before something that is opened takes the place of the user's own work. */
  function mayReplace() {
    if (!save(`own/${kind.name}`, state)) return false;
    const hasWork = state.isEdited !== false && (state.isText ? state.text.trim() : !isBlank());
    return !hasWork || confirm(`Replace the ${kind.title} that you were entering?`);
  }

  /** Take on another state, with an editor and a form that start afresh. @param {Partial<State>} next */
  function become(next, joins = false) {
    return edit(() => {
      Object.assign(state, next);
      if (next.doubts) desk.doubts = new Set(next.doubts);
      [check, found] = [null, []];
      if (next.draft) editor = shaped?.make(desk);
      drawVariant();
    }, joins);
  }

  function undo() {
    const last = past.pop();
    if (!last) return;
    const before = { ...fresh(), ...JSON.parse(last) };
    become(before.photo ? { ...before, isPicture: state.isPicture } : before, true);
  }

  /** Open a text, in the editor if it is one puzzle that fits there. @param {string} typed @param {string[]} doubts */
  async function open(typed, doubts = []) {
    if (!mayReplace()) return become({}, true);
    notesOnText = [];
    await become({ ...fresh(), isText: true, text: typed, doubts });
    if (found.length === 1 && found[0].draft && !found[0].has_history) await toEditor(true);
  }

  /** Open what was read in a picture. @param {Seen} seen */
  function see({ sight: { draft, text, warnings, tiles, cells }, blob, isGuessed }) {
    if (!mayReplace()) return become({}, true);
    notesOnText = draft ? [] : warnings;
    if (!draft) return become({ ...fresh(), isText: true, text });
    const photo = { id: keepPicture(kind.name, blob), isGuessed, warnings, tiles, cells };
    return become({ ...fresh(), isPicture: true, draft, photo, doubts: doubtsOf(photo) });
  }

  /** @param {boolean} isPicture */
  async function toDraft(isPicture) {
    if (state.isText) await toEditor();
    state.isPicture = isPicture;
    redraw();
  }

  /** @param {State} state */
  const contents = ({ text, chosen, draft, options }) =>
    JSON.stringify([text, chosen, draft, options]);

  /** Go between the text and the editor. Until either is changed, both stay as they are. @param {Partial<State>} next */
  const switchTo = (next, joins = false) =>
    become({ ...next, agreed: contents({ ...state, ...next }) }, joins);

  async function toEditor(joins = false) {
    if (state.agreed === contents(state)) return become({ isText: false }, joins);
    if (!joins) await judge(); // the last reply may be about an earlier text

    const { draft, options, notes = [] } = found[state.chosen] ?? {};
    if (!state.text.trim()) return become({ isText: false }, joins);
    if (!draft) return say("this text does not fit the editor; mend it here, or clear it", "bad");
    notesOnText = notes;
    const typed = state.text === written ? state.typed : state.text;
    return switchTo(
      { isText: false, typed, draft, options: { ...state.options, ...options } },
      joins,
    );
  }

  async function toText() {
    if (state.agreed === contents(state)) return become({ isText: true });
    await judge();

    if (!check) return; // the status says why the server wrote no text
    written = isBlank() ? "" : check.text;
    switchTo({ isText: true, text: written, chosen: 0 });
  }

  function clear() {
    notesOnText = [];
    become({
      ...fresh(),
      isText: state.isText,
      isPicture: state.isPicture,
      draft: blank(state.draft?.top),
    });
  }

  /** Change the set. Tiles that were tapped in stay; a grid starts again. @param {number} top */
  function changeSet(top) {
    const hasTiles = state.draft.piles.some((pile) => pile.tiles.length);
    const keeps = hasTiles || kind.shape === "regions";
    become(keeps ? { draft: { ...state.draft, top } } : { draft: blank(top), photo: null });
  }

  function drawVariant() {
    const form = optionsForm(settings, state.options, () => edit(() => {}, true));
    fill(variant, settings.length > 0 && form);
  }

  function redraw() {
    const focused =
      root.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    if (state.photo) {
      follow(state.photo, state.draft, desk.doubts);
      desk.doubts = new Set(doubtsOf(state.photo));
    }
    state.doubts = [...desk.doubts];
    if (signal.aborted || !save(`own/${kind.name}`, state)) return;
    const drafting = state.isPicture ? overlay : editor;
    const current = state.isText || !drafting ? text : drafting;
    if (holder.firstChild !== current.element) fill(holder, current.element);
    if (!state.isText) drafting?.draw();
    else if (text.box.value !== state.text) text.box.value = state.text;
    fill(
      modes,
      shaped && [
        kind.reads_pictures &&
          key("Picture", () => toDraft(true), { "aria-pressed": String(current === overlay) }),
        key("Editor", () => toDraft(false), { "aria-pressed": String(current === editor) }),
        key("Text", () => state.isText || toText(), { "aria-pressed": String(state.isText) }),
      ],
    );
    fill(
      bar,
      state.isText ? file : drawSets(),
      key("Undo", undo, { class: "repeats", disabled: !past.length }),
      key("Clear", clear),
    );
    fill(
      earlier,
      state.isText &&
        Boolean(state.typed) &&
        state.typed !== state.text &&
        h(
          "details",
          {},
          h("summary", {}, "The text before you used the editor"),
          h("pre", { class: "kept", tabindex: 0 }, state.typed),
          key("Go back to it", () => become({ text: state.typed, typed: "", chosen: 0 })),
        ),
    );
    const rest = state.isText ? [] : state.draft.rest;
    fill(
      kept,
      rest.length > 0 && [
        h("pre", { class: "kept" }, rest.join("\n")),
        key("Remove", () => edit(() => (state.draft.rest = []))),
      ],
    );
    mark();
    if (focused)
      /** @type {HTMLElement | null} */ (root.querySelector(`[data-key="${focused}"]`))?.focus({
        preventScroll: true,
      });
  }

  function drawSets() {
    const tops = [...new Set([...blanks, state.draft].map((each) => each.top))].sort(
      (a, b) => a - b,
    );
    return h(
      "select",
      {
        "aria-label": "The set",
        "data-key": "set",
        onchange: ({ target }) => changeSet(+target.value),
      },
      tops.map((top) =>
        h("option", { value: top, selected: top === state.draft.top }, `Double-${top}`),
      ),
    );
  }

  /** Show the last check on the editor. No button is replaced, as a finger may be on it. */
  function mark() {
    const wrong = { cell: check?.cells.map(String), place: check?.tiles.map(String) };
    for (const [name, places] of Object.entries(wrong))
      for (const each of holder.querySelectorAll(`[data-${name}]`)) {
        const isWrong = Boolean(places?.includes(each.getAttribute(`data-${name}`) ?? ""));
        each.classList.toggle("wrong", isWrong);
        if (isWrong) each.setAttribute("aria-description", "mistake");
        else each.removeAttribute("aria-description");
      }
    for (const each of holder.querySelectorAll("[data-count]")) {
      const [count, share] = [
        check?.counts[each.getAttribute("data-count") ?? ""] ?? 0,
        check?.share,
      ];
      each.textContent = share ? `${count}/${share}` : `×${count}`;
      each.className = !share || count < share ? "" : count > share ? "over" : "full";
    }
    fill(tally, check?.tally);
  }

  /** Ask the server about the draft or the text, and show its reply. */
  async function judge() {
    const mine = ++turn;
    const { isText, draft, options } = state;
    const body = { kind: kind.name, options, ...(isText ? { text: state.text } : { draft }) };
    try {
      if (isText && !state.text.trim()) return showReading({ found: [], has_more: false });
      const reply = await ask(isText ? "own/read" : "own/check", body, signal);
      if (mine === turn) (isText ? showReading : showCheck)(reply);
    } catch (error) {
      if (mine !== turn || signal.aborted) return;
      [check, found] = [null, []];
      verbs.set(null);
      say(/** @type {Error} */ (error).message, "bad");
    }
  }

  /** @param {string[]} all */
  function showNotes(all) {
    fill(
      notes,
      all.map((note) => h("p", { class: "faint tip" }, sentence(note))),
    );
  }

  /** @param {{ check: Check, unplayable: string | null }} reply */
  function showCheck(reply) {
    const { puzzle, fault, cells, tiles, text: data, notes } = (check = reply.check);
    mark();
    if (fault) say(fault, cells.length + tiles.length ? "bad" : "");
    else if (desk.doubts.size) say("look at the places marked with a question mark");
    else if (state.photo?.warnings.length) say("compare the reading with the picture");
    else say("ready", "good");
    showNotes([...notesOnText, ...notes]);
    verbs.set(
      puzzle ? { puzzle, data, options: { ...state.options }, unplayable: reply.unplayable } : null,
    );
  }

  /** @param {{ found: Found[], has_more: boolean }} reply */
  function showReading(reply) {
    found = reply.found;
    const { puzzle, error, unplayable, notes = [] } = found[state.chosen] ?? {};
    text.showFound(found, state.chosen, reply.has_more);
    if (error) say((error.line ? `line ${error.line}: ` : "") + error.cause, "bad");
    else say(puzzle ? "ready" : "there is no text yet", puzzle ? "good" : "");
    showNotes([...new Set([...(found[0]?.draft ? [] : notesOnText), ...notes])]);
    const isAlone = found.length === 1; // then its text is sent as it is, with any answer in it
    verbs.set(
      puzzle
        ? {
            puzzle,
            data: isAlone ? state.text : puzzle,
            options: isAlone ? { ...state.options } : {},
            unplayable,
          }
        : null,
    );
  }

  addEventListener(
    "keydown",
    (event) => {
      const isTyping =
        event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
      if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isTyping) undo();
    },
    { signal },
  );

  fill(
    root,
    h("div", { class: "row head" }, h("h1", {}, kind.title), modes),
    h(
      "div",
      { class: "with-panel" },
      h(
        "div",
        { class: "stack" },
        bar,
        reader.element,
        holder,
        kept,
        earlier,
        h("div", { class: "verdict" }, status, tally),
      ),
      h(
        "div",
        { class: "stack" },
        notes,
        variant,
        verbs.element,
        h("details", {}, h("summary", {}, "Rules"), h("p", {}, kind.rules)),
      ),
    ),
  );
  if (given === null) return become({}, true);
  if (typeof given !== "string") return see(given);
  history.replaceState(null, "", `#/own/${kind.name}`); // so that a reload keeps the edits
  await open(
    given,
    query
      .get("doubt")
      ?.split(/[\s,]+/)
      .filter(Boolean),
  );
}
