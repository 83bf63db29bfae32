"""The plain text of a game record, to and from the keys of its JSON."""

import re
from collections.abc import Iterator
from typing import Any

from dominolab.errors import InputError, Place, quote
from dominolab.notation import numbered_lines, scan
from dominolab.records import Record

MAX_LINES = 100_000

_LABEL = r"(?i)[\s\"']*(?:(?:seat|hand|player) ?(\d\d?)|([a-z]+))[\"']?\s*[:=][\"']?[\s,;]*(.*)"
_MANY_LINES = ("moves", "table", "stock", "hands")
_OF_THE_MATCH = ("game", "rules", "top", "players", "version")


def read_text(text: str) -> Iterator[tuple[Place, dict[str, Any]]]:
    """Yield each record. Values stay text, and moves are lists of lines, for the reader of JSON
    to make sense of. A label that comes again starts the next record."""
    record: dict[str, Any] = {}
    part, key, place, title, lines = record, "", Place(1), None, 0
    for number, whole in numbered_lines(text):
        if not (line := whole.partition("#")[0].strip(" \t,;")):
            continue
        label = re.fullmatch(_LABEL, line)
        lines += 1
        if lines > MAX_LINES:
            raise InputError(f"a record takes at most {MAX_LINES:,} lines", Place(number))
        if re.fullmatch(r"(?i)round \d+:?", line):
            place = place if record else Place(number)
            part, key = {}, ""
            record.setdefault("rounds", []).append(part)
        elif label:
            key = "hands" if label[1] else label[2].lower()
            seat = int(label[1]) if label[1] else None
            holder = record if key in _OF_THE_MATCH else part
            seen = key in holder if seat is None else seat < len(holder.get("hands", ()))
            seen &= not (key == "moves" and "game" in record)  # more moves of the same game
            if title and record and not seen:
                raise title
            if (
                key not in _MANY_LINES
                and "moves" in part
                and _has_tile(label[3])
                and key not in ("lead", "rules")
            ):
                raise InputError(f"expected a move without '{label[2]}:'", Place(number))
            if seen or not record:
                if record:
                    yield place, record
                holder = part = record = {}
                place, lines = Place(number), 0
            if seat not in (None, len(holder.get("hands", ()))):
                raise InputError(f"expected seat {len(holder.get('hands', ()))}", Place(number))
            if key in _MANY_LINES:
                holder.setdefault(key, []).extend([label[3]] if label[3] or label[1] else [])
            else:
                holder[key] = label[3].strip(" \t\"'")
            title = None
        elif key in _MANY_LINES and _is_data(line):
            part[key].append(line)
        elif _is_data(line) or title:
            raise InputError(
                f"expected a label such as 'moves:' before {quote(line)}", Place(number)
            )
        else:
            title = InputError(
                f"expected a label such as 'moves:', not {quote(line)}", Place(number)
            )
    if title:
        raise title
    if record:
        yield place, record


def _is_data(line: str) -> bool:
    words = r"(?i)\W*(\d+\W+)?(pass|knock|draw|row \d|r\d+c\d|\?|unknown)"
    return bool(re.match(words, line) or re.fullmatch(r"\d\d", line)) or _has_tile(line)


def _has_tile(text: str) -> bool:
    return any(token.halves for token in scan(text[:2000]))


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
