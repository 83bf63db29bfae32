"""Cutting input into the texts of single boards, each with its `label:` lines."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from dominolab.errors import InputError, Place, quote
from dominolab.notation import check_title, numbered_lines, scan
from dominolab.puzzles.board import MAX_SIDE

VERSION = 1
MAX_LINES = 2 * MAX_SIDE + 100  # a drawing takes two lines for each row
MAX_LINE_LENGTH = 40_000
MAX_TITLE_LINES = 10

_LABEL = r"(?i)\b(placed|tiles|dominoes|off[- ]rim|split[- ]doubles|(?:game )?id|version)\W?:"
_SAME_LABEL = {"tiles": "placed", "dominoes": "placed", "game-id": "id"}


class Piece(NamedTuple):
    """A stretch of one line."""

    text: str
    place: Place


@dataclass
class GridText:
    """The lines of one board. `title` is the nearest title above, kept in case it was a slip."""

    rows: list[Piece] = field(default_factory=list)
    labels: list[tuple[str, Piece]] = field(default_factory=list)
    title: Piece | None = None

    @property
    def place(self) -> Place:
        pieces = [*self.rows, *(piece for _, piece in self.labels), self.title]
        return Place(pieces[0].place.line if pieces[0] else 1)

    def find(self, label: str) -> list[Piece]:
        return [piece for name, piece in self.labels if name == label]

    def check_labels(self, allowed: Collection[str]) -> None:
        for name, piece in self.labels:
            if name not in (*allowed, "version"):
                raise InputError(f"this puzzle takes no '{name}:'", piece.place)
            if name == "version" and piece.text.strip() != str(VERSION):
                raise InputError(f"only version {VERSION} of this format is known", piece.place)


def read_grid_texts(text: str, stands_alone: Callable[[str], bool]) -> Iterator[GridText]:
    """Yield each board. A title, a blank line or a board on one line parts it from the next,
    except that blank lines between all of its rows are only double spacing."""
    board, previous, titles, spaced, closed = GridText(), 0, 0, False, False
    above = MAX_LINES
    for number, line in numbered_lines(text):
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(f"a line takes at most {MAX_LINE_LENGTH:,} characters", Place(number))
        if re.fullmatch(r"[\s,;\"']*([-=_*~]{3,}\s*)?", line):
            continue
        body, *labels = _split_labels(line, number)
        row, gap, previous = body[1], number > previous + 1, number
        if row.text.strip(" \t,;\"'/"):
            above = MAX_LINES if gap else above
            whole = stands_alone(row.text.strip(" \t,;\"'"))
            is_title = not whole and _is_title(row.text)
            whole = whole or ("/" in row.text.strip().strip("/") and not is_title)
            spaced = gap if len(board.rows) == 1 else spaced
            if board.rows and (whole or is_title or closed or (gap and not spaced)):
                following = GridText(labels=board.labels[above:])
                del board.labels[above:]
                yield board
                board, titles = following, 0
            above = MAX_LINES
            closed = whole
            if is_title:
                check_title(row.text, Place(number))
                board.title, titles = row, titles + 1
            else:
                board.rows += _split_rows(row) if not stands_alone(row.text.strip()) else [row]
        elif gap and board.rows:  # these labels are the next board's, if it follows them directly
            above = len(board.labels)
        board.labels += labels
        closed |= bool(labels and board.rows)
        if titles > MAX_TITLE_LINES:
            raise InputError(f"expected a board, not {quote(line.strip())}", Place(number))
        if len(board.rows) + len(board.labels) > MAX_LINES:
            raise InputError(f"a board takes at most {MAX_LINES} lines", Place(number))
    if board.rows or board.labels or board.title:
        yield board


def _split_labels(line: str, number: int) -> list[tuple[str, Piece]]:
    labels = list(re.finditer(_LABEL, line)) if ":" in line else []
    names = [label[1].lower().replace(" ", "-") for label in labels]
    starts = [0, *(label.end() for label in labels)]
    stops = [*(label.start() for label in labels), len(line)]
    return [
        (_SAME_LABEL.get(name, name), Piece(line[start:stop], Place(number, start + 1)))
        for name, start, stop in zip(["", *names], starts, stops, strict=True)
    ]


def _split_rows(line: Piece) -> list[Piece]:
    if "/" not in line.text:
        return [line]
    rows = re.finditer(r"[^/\s]([^/]*[^/\s])?", line.text)
    return [Piece(row[0], Place(line.place.line, row.start() + 1)) for row in rows]


def _is_title(line: str) -> bool:
    """A title has words and no tile. A stray letter among cells is a typo, not a word."""
    letters = len(re.findall(r"[^\W\d]", re.sub("null|None", "", line)))
    words = re.split(r"[\s,;]+", line)
    cells = sum(bool(re.fullmatch(r"\d\d?|[#.]", word)) for word in words)
    if (
        not letters
        or cells > max(2, len(words) * 2 // 3)
        or any(token.halves for token in scan(line))
    ):
        return False
    return bool(re.search(r"[^\W\d]{3}", line)) or letters >= len(re.findall(r"[\d#.]", line))
