"""The short text form of Pips: a letter for each region, a rule for each letter, and the tiles."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from dominolab.errors import InputError, Place, quote
from dominolab.notation import read_tile, scan
from dominolab.puzzles.board import Cell
from dominolab.puzzles.grid_text import Piece
from dominolab.puzzles.regions import Region
from dominolab.puzzles.text_rules import check_height, check_version
from dominolab.streams import Lines
from dominolab.tiles import Tile

MAX_LENGTH = 40_000  # characters

_LABEL = r"(?i)\W*(tiles|dominoes|rules|board|placed|version)\W?:"
_RULE = r"(?<![A-Za-z])([A-Za-z])(?![A-Za-z])\s*(?=[:=<>!≠\d]|[A-Za-z]{3})"
_HOLES = "._-"
_SIGNS = {
    "sum": r"(?:=|sum)?\s*(\d{1,4})",
    "less": r"(?:<|less(?: than)?)\s*(\d{1,4})",
    "greater": r"(?:>|(?:greater|more)(?: than)?)\s*(\d{1,4})",
    "equals": r"==?|equals?|same",
    "unequal": r"!=|≠|<>|=/=|/=|unequal|different",
    "empty": r"any|empty|free|none|[*?]",
}


@dataclass
class PipsText:
    place: Place
    parts: dict[str, list[Piece]] = field(default_factory=dict)
    size: int = 0

    def find(self, name: str) -> list[Piece]:
        return self.parts.get(name, [])

    def is_complete(self, gap: bool) -> bool:
        """Would more board begin the next puzzle? After a gap, rules do as well as tiles."""
        has_rest = "tiles" in self.parts or (gap and "rules" in self.parts)
        return has_rest and "board" in self.parts and list(self.parts)[-1] != "board"


def pips_texts(lines: Lines) -> Iterator[PipsText]:
    """Yield each puzzle."""
    puzzle, previous = None, 0
    for number, line in lines:
        gap, previous = number > previous + 1, number
        for name, piece in _parts(line, number):
            if puzzle and name in ("board", "title") and puzzle.is_complete(gap):
                yield puzzle
                puzzle = None
            puzzle = puzzle or PipsText(Place(number))
            puzzle.parts.setdefault(name, []).append(piece)
            check_height(len(puzzle.parts[name]), number)
            puzzle.size += len(piece.text)
            if puzzle.size > MAX_LENGTH:
                raise InputError(f"a puzzle takes at most {MAX_LENGTH:,} characters", Place(number))
    if puzzle:
        yield puzzle


def _parts(line: str, number: int) -> Iterator[tuple[str, Piece]]:
    """Tell board, rules and tiles apart by their look. `;` parts them on one line."""
    cells_only = re.fullmatch(
        r"""(["']?[A-Za-z#*?._-]?["']?[,;\t])+["']?[A-Za-z#*?._-]?["']?\s*""", line
    )
    name = ""
    for part in re.finditer(r".+" if cells_only else r"[^;]+", line):
        text, column = part[0], part.start() + 1
        if label := re.match(_LABEL, text):
            name = label[1].lower().replace("dominoes", "tiles")
            text, column = text[label.end() :], column + label.end()
        elif not text.strip(" \t,;\"'"):
            continue
        elif name != "placed":
            name = _kind(text)
        yield name, Piece(text, Place(number, column))


def _kind(text: str) -> str:
    if any(token.halves for token in scan(text)) or re.fullmatch(r"[\d\s,\"']+", text):
        return "tiles"
    if re.match(r"[\s\"']*" + _RULE, text) and re.search(r"[:=<>!≠\d]|equal|same|different", text):
        return "rules"
    words = re.findall(r"[^\s,;/\"']+", text)
    is_prose = "/" not in text and len(words) > 1 and max(map(len, words)) > 1
    return "board" if re.fullmatch(r"[A-Za-z#*?._\s,;/\"'-]+", text) and not is_prose else "title"


def read_parts(text: PipsText) -> tuple[list[Cell], list[Region], list[Tile]]:
    """Return the cells, the regions that have a rule, and the tiles."""
    for piece in text.find("version"):
        check_version(piece.text, piece.place)
    rules, boards = _rules(text), text.find("board")
    for title in (t for t in text.find("title") if not boards or t.place > boards[0].place):
        raise InputError(f"expected a row, a rule or tiles, not {quote(title.text)}", title.place)
    spaced = any(re.search(r"[^\s/] +[^\s/]", piece.text) for piece in boards)
    rows = [row for piece in boards for row in _rows(piece, spaced)]

    def known(letter: str) -> str | None:
        return next((each for each in (letter, letter.swapcase()) if each in rules), None)

    if rows[1:] and sum(word.isalpha() and not known(word) for word, _ in rows[0]) > 1:
        del rows[0]  # a title of one word
    if not rows or "tiles" not in text.parts:
        raise InputError("expected a board of letters, a rule for each letter, and the tiles")
    margin = min(next((c for c, (word, _) in enumerate(row) if word != " "), 0) for row in rows)
    cells: dict[str, list[Cell]] = {letter: [] for letter in [*rules, ""]}
    for r, row in enumerate(rows):
        for c, (word, place) in enumerate(row[margin:]):
            if word.isalpha() and not known(word):
                raise InputError(
                    f"region {word} has no rule; write # for a cell without one", place
                )
            if word not in f" {_HOLES}":
                cells[known(word) or ""].append((r, c))
    for letter in (letter for letter in rules if not cells[letter]):
        raise InputError(f"there is a rule for {letter}, but no such region", rules[letter][2])
    regions = [
        Region(tuple(cells[k]), rule, n) for k, (rule, n, _) in rules.items() if rule != "empty"
    ]
    tokens = (
        t for p in text.find("tiles") for t in scan(p.text, p.place.line, p.place.column or 1)
    )
    return (
        [c for each in cells.values() for c in each],
        regions,
        [read_tile(t).tile for t in tokens],
    )


def _rows(piece: Piece, spaced: bool) -> Iterator[list[tuple[str, Place]]]:
    """Yield each row's cells. Among spaced cells, each two spaces more are a hole."""
    line, first = piece.place.line, piece.place.column or 1
    for row in re.finditer(r"[^/]+", piece.text):
        text = row[0].rstrip() if first == 1 and "/" not in piece.text else row[0].strip()
        if re.search(r"\S[,;\t]|^\s*[,;]", text):
            words = [word.strip(" \"'") or "." for word in re.split(r"[,;\t]", text)]
        elif spaced:
            words = list(text[(len(text) - len(text.lstrip())) % 2 :: 2])
        else:
            words = list(text.strip("\"'"))
        if any(len(word) > 1 for word in words) or len("".join(words).replace(" ", "")) < len(
            re.findall(r"[^\s,;\"']", text)
        ):
            raise InputError("each cell is one letter, # or ., evenly spaced", Place(line))
        yield [(word, Place(line)) for word in words]


def _rules(text: PipsText) -> dict[str, tuple[str, int | None, Place]]:
    rules: dict[str, tuple[str, int | None, Place]] = {}
    for piece in text.find("rules"):
        before, *parts = re.split(_RULE, piece.text)
        if before.strip(" \t,\"'"):
            raise InputError(f"expected a rule such as 'a: 6', not {quote(before)}", piece.place)
        for letter, typed in zip(parts[::2], parts[1::2], strict=True):
            sign = typed.strip(" \t,\"'").removeprefix(":").strip(" \t,\"'").lower()
            meant = [(rule, m) for rule, each in _SIGNS.items() if (m := re.fullmatch(each, sign))]
            if not meant:
                cause = f"the rule for {letter} must be a sum, <N, >N, = or !=, not {quote(sign)}"
                raise InputError(cause, piece.place)
            if letter in rules:
                raise InputError(f"region {letter} has two rules", piece.place)
            rule, match = meant[0]
            rules[letter] = rule, int(match[1]) if match.groups() else None, piece.place
    return rules
