"""Cutting input into the texts of single boards, each with its `label:` lines."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from dominolab.errors import InputError, Place, quote
from dominolab.notation import scan
from dominolab.puzzles.text_rules import (
    MAX_LINES,
    MAX_TITLE_LINES,
    check_height,
    check_label,
    check_title,
    check_version,
    is_blank,
)
from dominolab.streams import Lines

_LABEL = r"(?i)\b(placed|tiles|dominoes|off[- ]rim|split[- ]doubles|(?:game )?id|version)\W?:"
_SAME_LABEL = {"tiles": "placed", "dominoes": "placed", "game-id": "id"}


class Piece(NamedTuple):
    """A stretch of one line."""

    text: str
    place: Place


@dataclass
class GridText:
    """The lines of one board. The `titles` above it are kept in case one was a slip."""

    rows: list[Piece] = field(default_factory=list)
    labels: list[tuple[str, Piece]] = field(default_factory=list)
    titles: list[Piece] = field(default_factory=list)

    @property
    def place(self) -> Place:
        pieces = [*self.rows, *(piece for _, piece in self.labels), *self.titles[-1:]]
        return Place(pieces[0].place.line if pieces else 1)

    def find(self, label: str) -> list[Piece]:
        return [piece for name, piece in self.labels if name == label]

    def check_labels(self, allowed: Collection[str]) -> None:
        for title in self.titles:
            check_title(title.text, Place(title.place.line))
        for name, piece in self.labels:
            check_label(name, allowed, piece.place)
        for piece in self.find("version"):
            check_version(piece.text, piece.place)


def read_grid_texts(lines: Lines, stands_alone: Callable[[str], bool]) -> Iterator[GridText]:
    """Yield each board. A title, a blank line or a board on one line parts it from the next,
    except that blank lines between all of its rows are only double spacing."""
    board, previous, spaced, closed = GridText(), 0, False, False
    above = MAX_LINES
    for number, line in lines:
        if is_blank(line):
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
                board = following
            above = MAX_LINES
            closed = whole
            if is_title:
                board.titles.append(row)
            else:
                board.rows += _split_rows(row) if not stands_alone(row.text.strip()) else [row]
        elif gap and board.rows:  # these labels are the next board's, if it follows them directly
            above = len(board.labels)
        board.labels += labels
        closed |= bool(labels and board.rows)
        if len(board.titles) > MAX_TITLE_LINES:
            raise InputError(f"expected a board, not {quote(line.strip())}", Place(number))
        check_height(len(board.rows) + len(board.labels), number)
    if board.rows or board.labels or board.titles:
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
    if not letters or line.lstrip().startswith('{"'):
        return False
    words = re.split(r"[\s,;]+", line)
    cells = sum(bool(re.fullmatch(r"\d\d?|[#.]", word)) for word in words)
    if cells > max(2, len(words) * 2 // 3) or any(token.halves for token in scan(line)):
        return False
    return bool(re.search(r"[^\W\d]{3}", line)) or letters >= len(re.findall(r"[\d#.]", line))
