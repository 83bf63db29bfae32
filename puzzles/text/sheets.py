"""Gathering the fields of a page into one Sheet for each puzzle."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from dominolab.errors import InputError, Place, listing, quote
from dominolab.notation import Token
from dominolab.puzzles.text.grammar import ROW, Field, Grammar
from dominolab.puzzles.text.page import not_data, read_fields, skipped
from dominolab.streams import Text
from dominolab.tiles import Tile

VERSION = 1

_SETTING = r"\W*([^\W\d][^\d:=]{1,24}?)\W+(\d\d?|yes|no|true|false)\W*"
_ABOUT = (  # words that describe a puzzle, and can't change it
    r"puzzle|deal|game|no|nr|number|level|page|day|week|round|date|year|class|grade|difficulty"
    r"|rating|seed|id|score|player|problem|example|exercise|task|question|test|case|sheet|table"
    r"|volume|issue|size|title|count|total|sum|pips|points|solutions?|solved|answer|clues|version"
)


class Sheet:
    """The fields of one puzzle."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.fields: list[Field] = []
        self.sizes: Counter[str] = Counter()  # by label, in the order of the text
        self.tiles: set[Tile] = set()

    def add(self, field: Field) -> None:
        grammar = self.grammar
        self.fields.append(field)
        self.sizes[field.label] += grammar.size_of(field)
        if self.sizes[field.label] > grammar.max_size:
            raise InputError(grammar.too_large.format(grammar.max_size), Place(field.place.line))
        if len(self.fields) > grammar.max_lines:
            cause = f"a puzzle takes at most {grammar.max_lines:,} lines"
            raise InputError(cause, Place(field.place.line))
        self.tiles.update(grammar.tiles_in(field))

    @property
    def place(self) -> Place:
        return Place(self.fields[0].place.line)

    @property
    def prose(self) -> list[Field]:
        """The lines of words above, among and below the fields."""
        return [line for field in self.fields for line in (*field.titles, *field.remarks)]

    @property
    def notes(self) -> tuple[str, ...]:
        """What was skipped. A title needs no note unless it holds a digit."""
        notes: list[str] = []
        for line in self.prose:
            is_title = any(line is title for title in self.fields[0].titles)
            is_harmless = is_title and not re.search(r"\d", line.text)
            if not is_harmless and not re.fullmatch(self.grammar.own_titles, line.word):
                notes.append(skipped(line))
            notes += line.notes
        return tuple(dict.fromkeys([*notes, *(n for field in self.fields for n in field.notes)]))

    def find(self, *labels: str) -> list[Field]:
        return [field for field in self.fields if field.label in labels]

    def tokens(self, *labels: str) -> list[Token]:
        return [token for field in self.find(*labels) for token in field.tokens]

    def setting(self, label: str, option: int | None, yes_or_no: bool = False) -> int | None:
        """Return a number or yes/no that the sheet states or `option` gives. They must agree."""
        for field in self.find(label):
            typed = field.word.strip("/ ").removesuffix(".")
            value = int(typed) if typed.isdecimal() and len(typed) < 4 else None
            if label in ("start", "double") and re.fullmatch(r"\W?(\d\d?)\W\1\W?", typed):
                value = int(re.findall(r"\d+", typed)[0])  # the double of that number
            if yes_or_no:
                value = {"yes": 1, "true": 1, "no": 0, "false": 0}.get(typed.lower())
            if value is None:
                wanted = "yes or no" if yes_or_no else "a number"
                raise InputError(f"'{label}:' takes {wanted}, not {quote(typed)}", field.place)
            if option not in (None, value):
                raise InputError(f"'{label}: {typed}' conflicts with another value", field.place)
            option = value
        return option

    def check(self) -> None:
        """Refuse a sheet in which something that would be skipped may be data or a setting."""
        for line in self.prose:
            if doubt := _doubt(line, self):
                raise doubt
        for before, field in zip([None, *self.fields], self.fields, strict=False):
            if field.fault:
                raise field.fault
            if before and before.label == field.label and field.is_bare:
                for line in (*before.remarks, *field.titles):
                    raise not_data(line, self.grammar)
            is_once = not field.is_bare and field.label in self.grammar.once
            if is_once and self.find(field.label)[0] is not field:
                raise InputError(f"'{field.label}:' is given twice", field.place)
            if (
                field.label == ROW
                and ":" in field.text
                and (found := re.search(r"(?i)\b[a-z-]{3,}:", field.text))
            ):
                labels = sorted({*self.grammar.labels.values()} - {"version"})
                known = listing((f"'{label}:'" for label in labels), 20)
                cause = f"this puzzle takes no '{found[0]}'" + (f", only {known}" if labels else "")
                raise InputError(cause, field.place)
        if self.setting("version", None) not in (None, VERSION):
            raise InputError(f"only version {VERSION} of this format is known", self.place)


def _doubt(line: Field, sheet: Sheet) -> InputError | None:
    """Return the reason not to skip a line of words, if it may be data or a setting."""
    grammar, text, place = sheet.grammar, line.text.lower(), Place(line.place.line)
    if cause := grammar.may_be_data(line, sheet):
        return InputError(f"{cause}; if it is a title, put # in front of it", place)
    if line.fault or not grammar.settings or not (found := re.fullmatch(_SETTING, text)):
        return line.fault
    from difflib import get_close_matches

    name, value = found[1].strip(), found[2]
    known = {key: label for key, label in grammar.labels.items() if label in grammar.settings}
    has_sign = ":" in text or "=" in text
    close = get_close_matches(re.sub(r" (at|from|with|on)\b.*|[-_ ]", "", name), known, 1, 0.75)
    close += [key for key in known if len(key) > 4 and key in name]
    for key in close or [key for key in known if has_sign and sorted(key) == sorted(name)]:
        if has_sign or key != "double":  # 'Double 9' names a set
            return InputError(f"did you mean '{known[key]}: {value}'?", place)
    if has_sign and not re.search(rf"\b({_ABOUT})\b", name):
        cause = f"this puzzle takes no '{name}:'; if that is no setting, put # in front of it"
        return InputError(cause, place)
    return None


def read_sheets(text: Text, grammar: Grammar) -> Iterator[Sheet]:
    """Yield the sheet of each puzzle in a text. A title that may be data parts no puzzles."""
    sheet = None
    for run in _runs(read_fields(text.lines(grammar.max_line_length), grammar), grammar):
        first = run.fields[0]
        in_doubt = not first.gap and any(_doubt(title, run) for title in first.titles)
        if sheet and (in_doubt or not grammar.is_new(sheet, run)):
            for field in run.fields:
                sheet.add(field)
            continue
        if sheet:
            yield sheet
        sheet = run
    if sheet:
        yield sheet


def _runs(fields: Iterable[Field], grammar: Grammar) -> Iterator[Sheet]:
    """Cut the fields wherever another puzzle might begin."""
    run = Sheet(grammar)
    for field in fields:
        if run.fields and grammar.may_end(run, field):
            yield run
            run = Sheet(grammar)
        run.add(field)
    if run.fields:
        yield run
