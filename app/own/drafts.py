"""Reading a draft from the text that the puzzles of its shape print, and writing it as that."""

import re
from typing import Any

from dominolab.app.kind import Kind, Shape
from dominolab.app.own import tables
from dominolab.app.own.draft import BLANK, HOLE, Draft, Pile
from dominolab.puzzles.base import Entry
from dominolab.puzzles.patiences.from_rules import Position
from dominolab.puzzles.patiences.fujisan import Fujisan
from dominolab.puzzles.patiences.rules import get_rules
from dominolab.puzzles.patiences.solo1 import Solo1
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.puzzles.tilings.dominosa import Dominosa
from dominolab.puzzles.tilings.frames import FRAMES, usual_frame
from dominolab.tiles import set_size, spell

MAX_SIDE, MAX_TILES, MAX_TOP = 26, 200, 24  # anything larger is edited as text

_MARKS: dict[Shape, str] = {
    "regions": r"[A-Za-z#.]",
    "numbers": r"[0-9]{1,2}|[#.]",
    "outline": r"[0-9]{1,2}|[#.]",
}
_TOPS = {"text": (), "outline": (2, 6, 10), "regions": (6, 9, 12), "tiles": (6, 9, 12, 15, 18)}
_TILE = r"([0-9]{1,2})-([0-9]{1,2})"
_OPTION_OF = {"hand-size": "hand"}  # where a label is not its option's name


def blanks(kind: Kind[Any]) -> list[Draft]:
    """Return an empty draft for each usual set, or none if the kind has no editor."""
    if kind.shape == "table":
        return [tables.blank(get_rules(kind.name, top=top)) for top in (6, 9)]
    if kind.shape == "mountain":
        return [tables.of_mountain(None)]
    return [_blank(kind.shape, top) for top in _TOPS.get(kind.shape, range(2, 13))]


def _blank(shape: Shape, top: int) -> Draft:
    line = Pile("Line on the table", "line", is_lying=True, is_of_play=True)
    match shape:
        case "numbers":
            return Draft(top, [[BLANK] * (top + 2) for _ in range(top + 1)])
        case "outline":
            return Draft(top, [list(row) for row in FRAMES[usual_frame(top)].split("/")])
        case "regions":
            return Draft(top, [[HOLE] * 7 for _ in range(6)], piles=[Pile("Tiles", "tiles")])
        case "rows":
            rows = Solo1.deal(0, top=top).rows
            return Draft(top, piles=[*(Pile("Row", size=len(row)) for row in rows), line])
        case "stock":
            stock = Pile("Tiles to come, in order", "stock")
            return Draft(top, piles=[stock, Pile("Hand", "hand", is_of_play=True), line])
    return Draft(top, piles=[Pile("Tiles")])


def write(shape: Shape, draft: Draft) -> str:
    """Return the text of a draft: its grid, its piles, then any other lines."""
    if shape == "table":
        return tables.write(draft)
    if shape == "mountain":
        return tables.write_mountain(draft)
    lines = []
    if marks := draft.marks:
        (top, left), size = draft.corner, max(map(len, marks.values()))
        columns = range(left, max(c for _, c in marks) + 1)
        for r in range(top, max(r for r, _ in marks) + 1):
            row = (marks.get((r, c), HOLE).rjust(size) for c in columns)
            lines.append((" " if size > 1 else "").join(row))
    lines += filter(None, map(_write_pile, draft.piles))
    if rules := [f"{k}: {sign}" for k, sign in draft.rules.items() if k in marks.values()]:
        lines.append(", ".join(rules))
    if draft.ends:
        lines.append("ends: " + " ".join(map(str, draft.ends)))
    if shape in ("rows", "stock"):
        lines.append(f"top: {draft.top}")
    return "\n".join(lines + draft.rest)


def _write_pile(pile: Pile) -> str:
    """Return a pile's line of text. An empty row is a dash, and any other empty pile has none."""
    tiles = " ".join(f"{a}-{b}" for a, b in pile.tiles)
    return (tiles and f"{pile.label}: {tiles}") if pile.label else tiles or "-"


def editable_text(puzzle: object) -> str:
    """Return a puzzle's text, with a grid in place of a game ID, and with any first layout."""
    text = str(puzzle)
    if isinstance(puzzle, Solo1 | Solo2) and puzzle.dealt and not puzzle.dealt.line:
        return f"{puzzle.dealt}\nline: {spell(puzzle.line)}"
    if isinstance(puzzle, Position) and puzzle.dealt and (order := tables.order_of(puzzle.dealt)):
        return f"{text}\ndealt: {spell(order)}"
    if isinstance(puzzle, Dominosa) and puzzle.game_id:
        return text.replace(puzzle.game_id, puzzle.board.spell(puzzle.shown))
    return text


def has_history(entry: Entry[Any]) -> bool:
    """Tell whether a puzzle came with moves, a first layout or an answer that a draft loses."""
    puzzle = entry.puzzle
    is_dealt = getattr(puzzle, "dealt", None) and not isinstance(puzzle, Fujisan)
    loses_deal = is_dealt and editable_text(puzzle) == str(puzzle)
    return bool({"moves", "status"} & entry.record.keys() or loses_deal)


def read(kind: Kind[Any], text: str) -> tuple[Draft, dict[str, bool | int]] | None:
    """Return the draft that a text shows and the options that it states, or None unless an editor
    can hold all of it. Unless it is of a table or a mountain, it need not be a valid puzzle."""
    shape = kind.shape
    if shape == "text" or len(text) > 10_000:
        return None
    if shape in ("table", "mountain"):
        if not isinstance(entry := next(kind.reader.puzzle.read(text), None), Entry):
            return None
        if shape == "table":
            return tables.of_position(entry.puzzle), {}
        return tables.of_mountain(entry.puzzle), {"no_sideways": not entry.puzzle.sideways}
    piles = {pile.label: pile for pile in _blank(shape, 6).piles}
    draft, rows, options = Draft(), list[str](), dict[str, bool | int]()
    settings, top = kind.parameters("show"), None
    for line in filter(None, map(str.strip, text.splitlines())):
        label, colon, value = (part.strip() for part in line.partition(":"))
        option = _OPTION_OF.get(label, label.replace("-", "_"))
        if not colon:
            rows += line.split("/")
        elif not re.fullmatch(r"[A-Za-z-]+", label):
            return None
        elif label in piles:
            if (tiles := _tiles(value)) is None:
                return None
            piles[label].tiles += tiles
        elif shape == "regions" and re.fullmatch(r"(?:\w: (?:[<>]?\d+|!?=)(?:, |$))+", line):
            draft.rules.update(re.findall(r"(\w): ([^,]+)", line))
        elif label == "ends" and re.fullmatch(r"\d\d? \d\d?", value):
            draft.ends = list(map(int, value.split()))
        elif label == "top" and shape in ("rows", "stock") and re.fullmatch(r"\d\d?", value):
            top = int(value)
        elif option in settings and re.fullmatch(r"\d\d?|yes|no", value) and label != "top":
            options[option] = int(value) if value.isdecimal() else value == "yes"
        else:
            draft.rest.append(line)
    draft.piles = list(piles.values())
    if not (_add_grid if shape in _MARKS else _add_rows)(shape, draft, rows):
        return None
    draft.top = _top(shape, draft) if top is None else top
    rows_of_deal = draft.piles[:-1] if shape == "rows" else []
    if set_size(draft.top) in (len(draft.tiles), sum(len(row.tiles) for row in rows_of_deal)):
        for row in rows_of_deal:
            row.size = len(row.tiles) or None
    return (draft, options) if draft.top <= MAX_TOP and len(draft.tiles) <= MAX_TILES else None


def _tiles(text: str) -> list[tuple[int, int]] | None:
    if re.sub(_TILE, "", text).strip() not in ("", "-"):
        return None
    return [(int(a), int(b)) for a, b in re.findall(_TILE, text)]


def _add_grid(shape: Shape, draft: Draft, rows: list[str]) -> bool:
    is_spaced = any(" " in row.strip() for row in rows)
    grid = [row.split() if is_spaced else list(row.strip()) for row in rows]
    width = max(map(len, grid), default=0)
    filler = BLANK if shape == "numbers" else HOLE
    draft.grid = [row + [filler] * (width - len(row)) for row in grid]
    is_plain = all(re.fullmatch(_MARKS[shape], mark) for row in grid for mark in row)
    return is_plain and width > 0 and max(width, len(grid)) <= MAX_SIDE


def _add_rows(shape: Shape, draft: Draft, rows: list[str]) -> bool:
    found = [tiles for row in rows if (tiles := _tiles(row)) is not None]
    if shape == "rows":
        draft.piles[:1] = [Pile("Row", tiles=tiles) for tiles in found]
    else:
        draft.piles[0].tiles[:0] = [tile for tiles in found for tile in tiles]
    return len(found) == len(rows) and (shape == "rows" or len(rows) <= 1)


def _top(shape: Shape, draft: Draft) -> int:
    """Return the top of the set that the draft's size or its tiles suggest."""
    if not draft.piles:
        return min(range(99), key=lambda top: abs(2 * set_size(top) - len(draft.marks)))
    highest = max(map(max, draft.tiles), default=0)
    is_whole_set = len(draft.tiles) == set_size(highest)
    return highest if is_whole_set and shape in ("rows", "stock") else max(highest, 6)
