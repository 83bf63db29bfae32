"""The text of a board: rows of cells, on lines or joined by `/`, and `label:` lines."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from dominolab.errors import InputError
from dominolab.puzzles.text.grammar import ROW, Field, Piece
from dominolab.puzzles.text.sheets import Grammar, Sheet, looks_like_title, read_sheets
from dominolab.puzzles.tilings.board import Board
from dominolab.puzzles.tilings.cell_text import is_border, read_cells
from dominolab.puzzles.tilings.frames import FRAMES
from dominolab.streams import Text


class BoardGrammar(Grammar):
    """The grammar of a board. A title, a blank line or a board on one line starts the next board,
    except that blank lines between all of a board's rows are only double spacing."""

    expected = "a row of a board"
    signs, marks = ":", "#-*"

    def __init__(self, labels: str = "", settings: str = "", **aliases: str) -> None:
        super().__init__(f"placed {labels}", settings, tiles="placed", dominoes="placed", **aliases)

    def is_data(self, line: Piece) -> bool:
        """Tell whether a line is a row and not a title. A stray letter among cells is a typo."""
        text = re.sub("null|None", "", line.text)
        letters = len(re.findall(r"[^\W\d]", text))
        if not letters or self.is_surely_data(line.word) or re.search(r"(?i)\br\d+ ?c\d", text):
            return True
        words = re.findall(r"[^\s,;|]+", text)
        if sum(bool(re.fullmatch(r"\d\d?|[#.]", w)) for w in words) > max(2, len(words) * 2 // 3):
            return True
        if sum(bool(token.halves) for token in line.tokens) > 1:
            return True
        return not re.search(r"[^\W\d]{3}", text) and letters < len(re.findall(r"[\d#.]", text))

    def split(self, field: Field, previous: Field | None) -> Iterable[Field]:
        if field.is_bare and previous and previous.label == "placed" and "c" in field.text.lower():
            return [replace(field, label="placed")]
        if field.is_bare and re.search(r"(?i)\br\d+ ?c\d", field.text):
            is_mark = previous and previous.label == "marks"
            return [replace(field, label="marks" if is_mark else "placed")]
        return [field]

    def may_end(self, sheet: Sheet, field: Field) -> bool:
        rows = sheet.find(ROW)
        if not rows or field.label != ROW:
            return field.is_apart
        if field.titles or sheet.fields[-1].label != ROW:
            return True
        if self.is_whole(rows[-1]) or self.is_whole(field):
            return True
        if not field.gap or len(rows) == 1:
            return False
        lines = [row.place.line for row in rows[-4:] if not is_border(row)]
        is_spaced = len(lines) < 2 or lines[-1] - lines[-2] > 1
        return not is_spaced or is_border(rows[-1]) or is_border(field)

    def is_new(self, sheet: Sheet, following: Sheet) -> bool:
        """Tell whether `following` is another board. Words between two rows, with no blank line,
        are its title only if they look like one, or the board above has one too."""
        first, last = following.fields[0], sheet.fields[-1]
        is_within = first.titles and not first.gap and first.label == last.label == ROW
        if is_within and not (sheet.fields[0].titles or self.is_whole(last)):
            return looks_like_title(first.titles[0])
        return ROW in sheet.sizes and ROW in following.sizes

    def is_whole(self, row: Field) -> bool:
        """Tell whether a line is a whole board."""
        if row.is_usual:
            return False
        nested = re.fullmatch(r"\(?[\[({]\s*[\[({].*[\])}],?\s*[\])}]\)?", row.word)
        return bool(nested) or "/" in row.word.strip("/") or self.is_surely_data(row.word)


def read_outline(frame: str) -> Board:
    """Return the cells of one outline, or of the frame with this name."""
    refusal = f"the frame must be one outline of # and ., or one of {', '.join(FRAMES)}"
    grammar = BoardGrammar()
    grammar.expected = refusal.partition(" be ")[2]
    sheets = list(islice(read_sheets(Text(FRAMES.get(frame.lower(), frame)), grammar), 2))
    if len(sheets) != 1 or set(sheets[0].sizes) != {ROW}:
        raise InputError(refusal)
    sheets[0].check()
    return Board(tuple(read_cells(sheets[0].fields).numbers))
