"""Finding the data in a page: among titles, notes, comments, lists, literals and links."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from dominolab.errors import InputError, Place, quote
from dominolab.puzzles.text.grammar import FULL_DATE, PLAIN, ROW, Field, LineGrammar, Piece
from dominolab.puzzles.text.tables import without_extra_columns
from dominolab.streams import Lines

MAX_PROSE = 100  # lines of words in a row
MAX_LABELS = 20  # on a line

_BLANK = r"[\s,;\"']*(?:[-=_*~]{3}[-=_*~\s,;\"']*)?"  # a spreadsheet's empty row, or a ruled line
_PUNCTUATION = (
    r"[\s,;]*(?:[\[\](){}][\s,;|]*)+|\s*\|\][\s;]*|\s*+\|?(?:\s*+(?::-+|--+):?\s*\|?)++\s*"
)
_OPEN_CELL = r'(?:^|([,;\t]))"((?:[^"]|"")*+)$'  # in quotes, and going on in the next line
_FAILED_CELL = (  # such as #VALUE!
    r'(?:^|[,;\t])"?(#[A-ZА-Я/0¡¿]+[!?]|#N/[AVD]|#Н/Д)"?(?:[,;\t]|\s*$)'
)
_ID = r"\s*ID:(?! *\d[\d-]*\s*$)"  # as books print it, and no serial number
_LINK = r"<?https?://[^\s#]+#([^\s>)\",]+)"
_ASSIGNMENT = (
    r"[\w\s\[\]<>:,.*]{1,80}=\s*(?:new \w+(?:\[\])*\s*|[\w.]+(?=\())?(?=[\[({])|array(?=\()"
)
_NUMBERING = (
    r"(?i)[\W_]*(row ?\d\d?\b) ?[:.)]?|\s*\(?(\d+)(?:[.)]\s(?!\s*\d\.)|:\s+(?=\W?\d\d?[-|/]\d))"
)


def skipped(piece: Piece) -> str:
    """Return the note which tells the user that a piece of text was skipped."""
    return f"line {piece.place.line}: skipped {quote(piece.word)}"


def read_fields(lines: Lines, grammar: LineGrammar) -> Iterator[Field]:
    """Yield each row and each label's value, with the lines of words that stand by it."""
    last, prose, notes = None, list[Field](), list[str]()
    cleaned = _clean(iter(lines), grammar, notes)
    for line in without_extra_columns(cleaned, grammar) if grammar.has_lists else cleaned:
        for field in _split_labels(line, grammar):
            if not field.label:
                prose.append(field)
                if len(prose) > MAX_PROSE:
                    raise not_data(prose[0], grammar)
                continue
            if prose:  # words right under some data, with a gap after them, are a remark on it
                cut = next((at for at, each in enumerate([*prose, field]) if each.gap), 0)
                if last and cut:
                    last.remarks, prose = prose[:cut], prose[cut:]
                field.titles, prose = prose, []
                field.gap |= any(title.gap for title in field.titles)
            if notes:
                field.notes, notes[:] = (*notes, *field.notes), []
            for last in grammar.split(field, last):  # noqa: B020 - each goes on from the one before
                yield last
    if prose and not last:
        raise prose[0].fault or not_data(prose[0], grammar)
    if last:
        last.remarks, last.notes = prose, (*last.notes, *notes)


def not_data(line: Piece, grammar: LineGrammar) -> InputError:
    return InputError(f"expected {grammar.expected}, not {quote(line.word)}", line.part(0, 0).place)


def _clean(lines: Lines, grammar: LineGrammar, notes: list[str]) -> Iterator[Field]:
    """Yield each line that has something on it, without its comment or a program's wrapping."""
    previous, empty_row = 0, False
    comment = r"(?<!\S)#+ +[^\W\d]{2}.*" if "#" in grammar.marks else r"#(?![,;\t]| *\|).*"

    def skip(line: Field, start: int, stop: int) -> None:
        piece = line.part(start, stop)
        if re.search(r"\d", piece.text) and not re.fullmatch(grammar.own_titles, piece.word):
            line.notes += (skipped(piece),)
        line.blank(start, stop)

    for number, text in lines:
        line = Field(text, Place(number), ROW, True, number > previous + 1, empty_row)
        line.is_usual = bool(grammar.usual.fullmatch(text))
        if not line.is_usual:
            if not text:
                empty_row = False
                continue
            if re.fullmatch(_BLANK, text):
                empty_row = bool(re.search(r'[,;"\t]', text))
                continue
            if grammar.has_lists and text.count('"') % 2:
                number = _join_row(line, lines, grammar)
                text = line.text
            if "#" in text and (found := re.search(_FAILED_CELL, text)):
                cause = f"{found[1]} is a spreadsheet's error, and may have been data"
                line.fault, previous = InputError(cause, line.place), number
                yield line
                continue
            if re.fullmatch(r"\s+\[", text):  # indented JSON has a line for each cell of a row
                for number, more in islice(lines, 200):  # noqa: B007 - the row ends there
                    text = line.text = f"{text} {more.strip()}"
                    if not re.fullmatch(r'\s*(\[|"?[\w#.?-]*"?,?)', more):
                        break
            if quoted := re.fullmatch(r'\s*"([^"]*)"[\s,;]*', text):  # the line is one cell
                text = line.text = " " * quoted.start(1) + quoted[1]
            if "://" in text and (link := re.search(_LINK, text)):
                from urllib.parse import unquote

                if grammar.is_surely_data(data := unquote(link[1])):
                    line.text = " " * link.start(1) + data
            elif found := re.search(comment + r"|\bdtype=.*", _without_quoted(text)):
                skip(line, *found.span())
            found = re.match(_ASSIGNMENT, line.text)
            if found and not grammar.label_pattern.search(found[0]):
                skip(line, *found.span())
            found = None if "id" in grammar.labels else re.match(_ID, line.text)
            if found and grammar.is_data(line.part(found.end(), len(line.text))):
                line.blank(*found.span())
                line.gap = True
            if not line.word or re.fullmatch(_PUNCTUATION, line.text):
                is_gap = line.gap or (not line.word and grammar.comments_are_gaps)
                previous = previous if is_gap else number
                notes[MAX_PROSE:] = []
                notes += line.notes
                continue
        previous, empty_row = number, False
        yield line


def _join_row(line: Field, lines: Lines, grammar: LineGrammar) -> int:
    """Add to a line the rest of its row of CSV, if a quoted cell goes on below, and return the
    number of the row's last line. A puzzle that is all in one cell keeps its lines."""
    found = re.search(_OPEN_CELL, line.text)
    if not found or (not found[1] and grammar.is_data(line)):
        return line.place.line
    import csv

    row = [(line.place.line, line.text)]

    def below() -> Iterator[str]:
        for each in islice(lines, MAX_PROSE):
            row.append(each)
            yield each[1]

    with suppress(csv.Error):  # the cell is very long
        next(csv.reader(chain([line.text], below()), delimiter=found[1] or ","))
    line.text = " / ".join(text for _, text in row)
    if line.text.count('"') % 2:
        line.fault = InputError("a quote is opened here and not closed", line.place)
    return row[-1][0]


def _without_quoted(text: str) -> str:
    """Blank what stands in quotes, where a # starts no comment."""
    return re.sub(r'"[^"]*"', lambda cell: " " * len(cell[0]), text)


def _split_labels(line: Field, grammar: LineGrammar) -> Iterable[Field]:
    """Cut a line before each label. Words that are no data get the empty label."""
    if not line.label or line.is_usual or PLAIN.fullmatch(line.text):
        return [line]
    heading = line.word.strip("*_").lower()
    if grammar.labels.get(heading) in grammar.headings:
        line.text = f"{heading}:"
    labels = list(islice(grammar.labels_in(line.text), MAX_LABELS))
    stops = [*(label.start() for label in labels), len(line.text)]
    fields = []
    for label, stop in zip(labels, stops[1:], strict=True):
        value = line.part(label.end(), stop)
        fields.append(Field(value.text, value.place, grammar.label_for(label[1]), is_bare=False))
    line.text = line.text[: stops[0]]
    if grammar.has_lists:
        _drop_numbering(line, grammar, bool(fields))
    if fields and not line.word.strip("/*_|[( "):
        fields[0].gap, fields[0].notes, fields[0].fault = line.gap, line.notes, line.fault
        return fields
    is_data = line.text.lstrip().startswith('{"') or grammar.is_data(line)
    line.label = ROW if is_data and not re.fullmatch(FULL_DATE, line.word) else ""
    return [line, *fields]


def _drop_numbering(line: Field, grammar: LineGrammar, has_label: bool) -> None:
    """Take the bullet, the number or the 'row 2:' from the front of an item of a list."""
    bullet = re.match(r"\s*([-*•]) +", line.text)
    if bullet and (has_label or bullet[1] not in grammar.marks or re.search("[:=<>]", line.text)):
        line.blank(*bullet.span())
    found = re.match(_NUMBERING, line.text)
    if found and (has_label or grammar.is_data(line.part(found.end(), len(line.text)))):
        line.name = (found[1] or found[2]).lower()
        line.notes += () if found[1] else ("skipped the numbers of the list",)
        line.blank(*found.span())
