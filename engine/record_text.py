"""The plain text of a game record, to and from the keys of its JSON."""

import re
from collections.abc import Iterator
from typing import Any

from dominolab.errors import InputError, Place, quote
from dominolab.notation import scan
from dominolab.puzzles.text_rules import MAX_TITLE_LINES
from dominolab.records import Record
from dominolab.streams import Lines

MAX_LINES, MAX_LENGTH = 20_000, 2_000_000  # of a record

_LABEL = r"(?i)[\s\"']*(?:(?:seat|hand|player) ?(\d\d?)|([a-z]+))[\"']?\s*[:=][\"']?[\s,;]*(.*)"
_MANY_LINES = ("moves", "table", "stock", "hands")
_OF_THE_MATCH = ("game", "rules", "top", "players", "version")


class RecordText:
    """One record. Values stay text, and moves are lists of lines, for the reader of JSON to make
    sense of. Only the first fault is kept, but reading goes on, to find where the record ends."""

    def __init__(self, number: int) -> None:
        self.place, self._lines, self._length = Place(number), 0, 0
        self.fault: InputError | None = None
        self.values: dict[str, Any] = {}
        self._part, self._key = self.values, ""
        self.heading: list[str] | None = None  # the keys since a gap, while all are of the match

    def refuse(self, cause: str, number: int) -> None:
        self.fault = self.fault or InputError(cause, Place(number))

    def count(self, line: str, number: int) -> None:
        self._lines, self._length = self._lines + 1, self._length + len(line)
        if self._lines > MAX_LINES or self._length > MAX_LENGTH:
            limits = f"{MAX_LINES:,} lines and {MAX_LENGTH:,} characters"
            raise self.fault or InputError(f"a record takes at most {limits}", Place(number))

    def has(self, key: str, seat: int | None) -> bool:
        """Is this the start of the next record? More moves go on with a game that is named."""
        holder = self.values if key in _OF_THE_MATCH else self._part
        if key == "game" and self.heading is not None and self.values.keys() - {*_OF_THE_MATCH}:
            return True
        if seat is not None:
            return seat < len(holder.get("hands", ()))
        return key in holder and not (key == "moves" and "game" in self.values)

    def start_round(self) -> None:
        self._part, self._key = {}, ""
        if isinstance(rounds := self.values.setdefault("rounds", []), list):
            rounds.append(self._part)

    def put(self, key: str, seat: int | None, value: str, number: int) -> None:
        holder, self._key = self.values if key in _OF_THE_MATCH else self._part, key
        if seat not in (None, following := len(holder.get("hands", ()))):
            self.refuse(f"expected seat {following}", number)
        if key in _MANY_LINES:
            holder.setdefault(key, []).extend([value] if value or seat is not None else [])
        else:
            holder[key] = value.strip(" \t\"'")

    def is_move(self, key: str, value: str) -> bool:
        """Is this label only somebody's name, in front of a move?"""
        return (
            "moves" in self._part
            and key not in (*_MANY_LINES, "lead", "rules")
            and _has_tile(value)
        )

    def go_on(self, line: str, number: int) -> None:
        if self._key in _MANY_LINES:
            self._part[self._key].append(line)
        else:
            self.refuse(f"expected a label such as 'moves:' before {quote(line)}", number)


def read_text(lines: Lines) -> Iterator[RecordText]:
    """Yield each record. A label that comes again starts the next, which takes with it the
    match's labels between a blank line and that one."""
    record, titles, previous = None, list[tuple[str, int]](), 0
    for number, whole in lines:
        gap, previous = number > previous + 1, number
        if not (line := whole.partition("#")[0].strip(" \t,;")):
            continue
        label, is_round = re.fullmatch(_LABEL, line), re.fullmatch(r"(?i)round \d+:?", line)
        if not (label or is_round or _is_data(line)):
            titles.append((f"expected a label such as 'moves:', not {quote(line)}", number))
            if len(titles) > MAX_TITLE_LINES:
                break
            continue
        seat = int(label[1]) if label and label[1] else None
        key = "" if is_round or not label else "hands" if label[1] else label[2].lower()
        is_move = record and label and key and record.is_move(key, label[3])
        if record and gap:
            record.heading = []
        if record and not is_move and record.has(key, seat):
            following = RecordText(number)
            following.values |= {k: record.values.pop(k) for k in record.heading or () if k != key}
            yield record
            record, titles = following, []
        if record and titles:  # it is no title, as this record goes on
            record.refuse(*titles[0])
        record, titles = record or RecordText(number), []
        record.count(whole, number)
        in_heading = record.heading is not None and key in _OF_THE_MATCH
        record.heading = [*(record.heading or ()), key] if in_heading else None
        if is_round:
            record.start_round()
        elif label and is_move:
            record.refuse(f"expected a move without '{label[2]}:'", number)
        elif label:
            record.put(key, seat, label[3], number)
        else:
            record.go_on(line, number)
    if titles:
        record = record or RecordText(titles[0][1])
        record.refuse(*titles[0])
    if record:
        yield record


def _is_data(line: str) -> bool:
    words = r"(?i)\W*(\d+\W+)?(pass|knock|draw|row \d|r\d+c\d|\?|unknown)"
    return bool(re.match(words, line) or re.fullmatch(r"\d\d", line)) or _has_tile(line)


def _has_tile(text: str) -> bool:
    return any(token.halves for token in scan(text[:200]))


def write_text(record: Record) -> list[str]:
    lines = []
    for key, value in record.items():
        if key == "rounds":
            for number, part in enumerate(value, 1):
                lines += [f"round {number}", *write_text(part)]
        elif key == "hands":
            lines += [f"seat {seat}: {_words(hand)}".rstrip() for seat, hand in enumerate(value)]
        elif key == "rules":
            lines.append("rules: " + " ".join(f"{k}={_words(v, ',')}" for k, v in value.items()))
        elif key in ("moves", "table"):
            lines.append(f"{key}: {('; ' if key == 'table' else ', ').join(value)}".rstrip())
        else:
            lines.append(f"{key}: {_words(value)}".rstrip())
    return lines


def _words(value: object, between: str = " ") -> str:
    if isinstance(value, list | tuple):
        return between.join("?" if item is None else str(item) for item in value)
    return "unknown" if value is None else str(value).lower()
