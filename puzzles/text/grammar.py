"""What the shared stage of reading and a puzzle's grammar tell each other."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from dominolab.errors import InputError, Place
from dominolab.notation import Token, scan
from dominolab.tiles import Tile

ROW = "row"  # the label of data that has no other
PLAIN = re.compile(r"(?:\d\d?-\d\d?[ ,;\t]*+)++")  # the usual line, which needs no more looking at
FULL_DATE = (  # but 01/10/01 is a grid
    r"(?:(?![01/]{8})\d\d?([-/.])\d\d?\1(?:19|20)?\d\d|(?:19|20)\d\d"
    r"(?:[-/.年月년월] ?\d\d?){2}[.日일]?)(?:[ T]\d\d?:\d\d\S*)?"
)


@dataclass(eq=False, repr=False)
class Piece:
    """A stretch of one line. What is skipped in it turns into spaces, so columns stay true."""

    text: str
    place: Place

    @cached_property
    def tokens(self) -> list[Token]:
        return list(scan(self.text, self.place.line, self.place.column or 1))

    @property
    def word(self) -> str:
        """The text without a spreadsheet's quotes and empty cells around it."""
        return self.text.strip(" \t,;\"'")

    def part(self, start: int, stop: int) -> "Piece":
        place = Place(self.place.line, (self.place.column or 1) + start)
        return Piece(self.text[start:stop], place)

    def find(self, pattern: str) -> list["Piece"]:
        return [self.part(*match.span()) for match in re.finditer(pattern, self.text)]

    def blank(self, start: int, stop: int) -> None:
        self.text = self.text[:start] + " " * (stop - start) + self.text[stop:]
        self.__dict__.pop("tokens", None)


@dataclass(eq=False, repr=False)
class Field(Piece):
    """A row of data, or a label with its value."""

    label: str = ROW
    is_bare: bool = True  # was it typed without a label?
    gap: bool = False  # is there a blank line above it?
    empty_row: bool = False  # is that line a spreadsheet's row of empty cells?
    name: str = ""  # a number or an id that stood in front of it
    titles: Sequence["Field"] = ()  # the lines of words above it
    remarks: Sequence["Field"] = ()  # and those below it, if they head nothing
    notes: tuple[str, ...] = ()
    fault: InputError | None = None

    is_usual: bool = False  # was the whole line its grammar's `usual` one?
    plain: list[Tile] | None = None  # its tiles, if a grammar has found that it holds nothing else

    @property
    def is_apart(self) -> bool:
        return self.gap or bool(self.titles)


class LineGrammar:
    """What one line of a kind's text can be: its labels, and its data."""

    expected = ""  # its data, in words
    usual = PLAIN  # a line that is data and nothing else
    signs = ":="  # what may follow a label
    marks = ""  # punctuation that is data, and so starts no comment and no item of a list
    headings: tuple[str, ...] = ()  # labels that need no sign on a line of their own
    own_titles = ""  # a pattern for the titles that dominolab prints, which need no note
    comments_are_gaps = True  # does a comment on its own line count as a blank line?
    has_lists = True  # may its rows be numbered, or stand in a table?
    is_counted = True  # would a missing row be noticed, from the count of tiles or cells?

    def __init__(self, labels: str, settings: str = "", **aliases: str) -> None:
        """`settings` are the labels that take a number or yes/no, and `aliases` other names."""
        self.settings = settings.split()
        names = ["version", *labels.split(), *self.settings]
        self.labels: Mapping[str, str] = {name.replace("-", ""): name for name in names} | aliases

    @cached_property
    def label_pattern(self) -> re.Pattern[str]:
        """Matches a label, whose name is group 1, and its sign."""
        names = sorted({*self.labels, *self.labels.values()}, key=len, reverse=True)
        either = "|".join(name.replace("-", "[-_ ]?") for name in names)
        return re.compile(rf"(?i)\b({either})\W?[{self.signs}](?:\*\* )?")

    def labels_in(self, text: str) -> Iterator[re.Match[str]]:
        return self.label_pattern.finditer(text)

    def label_for(self, typed: str) -> str:
        name = re.sub("[-_ ]", "", typed.casefold().replace("ı", "i").replace("i̇", "i"))
        return self.labels.get(name, name)  # ROW may be what an alias stands for, and no label

    def is_data(self, line: Piece) -> bool:
        """Tell data, even with a slip in it, from a line of words."""
        raise NotImplementedError

    def is_surely_data(self, cell: str) -> bool:
        """Tell whether a cell of a table can't be an id or a remark."""
        return False

    def split(self, field: Field, previous: Field | None) -> Iterable[Field]:
        """Cut a line of data into its rows, or give it the label that it goes on from."""
        return [field]
