"""Reading JSON input: one object, a list of them, or one to a line."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, pairwise
from typing import TypeAlias, cast

from dominolab.errors import InputError, Place
from dominolab.json_output import Record as Record
from dominolab.streams import Text

JsonObject: TypeAlias = Mapping[str, object]

MAX_DEPTH = 50
MAX_VALUES = 3_000_000  # in one object or list, as counted by commas and opening brackets

_BLANK = r"(?:\s+|(?:#|//).*)*+"  # comments may stand between objects
_OPENING = r"\n(?=\{)"


def is_json(text: Text) -> bool:
    """Read only as far as it takes to tell."""
    while re.fullmatch(_BLANK + r"(\[\s*)?(\{\s*)?", text.head) and text.look_ahead():
        pass
    return bool(re.match(_BLANK + r"""(\[\s*)?\{\s*(["'}]|[a-z]+:)""", text.head))


def read_records(text: Text) -> Iterator[tuple[Place, JsonObject | InputError]]:
    """Yield each object with its place. After a fault, go on at the next line that opens one."""
    for first, document in _documents(text.blocks()):
        if len(document) > MAX_VALUES and sum(map(document.count, ",[{")) > MAX_VALUES:
            cause = f"JSON holds at most {MAX_VALUES:,} values; put one object on each line"
            raise InputError(cause, Place(first))
        for line, value in _values(document.rstrip(), first):
            if not isinstance(value, dict | InputError):
                value = InputError("expected a JSON object", Place(line))
            yield Place(line), value


def _documents(blocks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Yield each piece of JSON with the number of its first line.

    A line that opens an object starts a piece, unless the text before it ends in `[`, `,` or `:`.
    A whole object on one line is yielded at once, so its answer need not wait for the next line.
    """
    held, line, wanting = list[str](), 1, False

    def release() -> Iterator[tuple[int, str]]:
        nonlocal line
        document = "".join(held)
        held.clear()
        yield line, document
        line += document.count("\n")

    for block in blocks:
        cuts = (opening.end() for opening in re.finditer(_OPENING, block))
        for start, stop in pairwise(chain([0], cuts, [len(block)])):
            text = block[start:stop]
            if text[:1] == "{" and held and not wanting:
                yield from release()
            held.append(text)
            wanting = last in "[,:" if (last := text.rstrip()[-1:]) else wanting
        if len(held) == 1 and re.fullmatch(r"\{.*\}\s*", held[0]) and _is_whole(held[0]):
            yield from release()
    yield from release()


def _is_whole(line: str) -> bool:
    return all(line.count(opening) == line.count(closing) for opening, closing in ("{}", "[]"))


def _values(text: str, first: int) -> Iterator[tuple[int, object]]:
    decoder, blank, opening = json.JSONDecoder(), re.compile(_BLANK), re.compile(_OPENING)
    line, counted, position = first, 0, 0
    while (skipped := blank.match(text, position)) and (start := skipped.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, position = decoder.raw_decode(text, start)
            if text.count("[", start, position) + text.count("{", start, position) > MAX_DEPTH:
                _check_depth(value)
        except (RecursionError, ValueError) as error:
            following = opening.search(text, start)
            position = following.end() if following else len(text)
            cause, place = f"JSON nests at most {MAX_DEPTH} deep", Place(line)
            if isinstance(error, json.JSONDecodeError):
                cause = (
                    f"this is not valid JSON ({re.sub('( starting)? at$', '', error.msg.lower())})"
                )
                if not following or error.pos not in (position, len(text)):  # or it was cut short
                    place = Place(first + error.lineno - 1, error.colno)
            elif isinstance(error, ValueError):
                cause = "the JSON has a huge number"
            value = InputError(cause, place)
        yield from _items(value, text, start, line) if isinstance(value, list) else [(line, value)]


def _items(items: list[object], text: str, start: int, line: int) -> Iterator[tuple[int, object]]:
    """Find the line of each item of the list that was read from `start`."""
    decoder, between, end = json.JSONDecoder(), re.compile(r"[\s,]*"), start + 1
    for item in items:
        counted, start = start, cast("re.Match[str]", between.match(text, end)).end()
        line, end = line + text.count("\n", counted, start), decoder.raw_decode(text, start)[1]
        yield line, item


def _check_depth(value: object) -> None:
    """Raise RecursionError if lists and objects nest more than MAX_DEPTH deep."""
    level: list[Iterable[object]] = [[value]]
    for _ in range(MAX_DEPTH + 1):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in inner for item in items if isinstance(item, dict | list)]
        if not level:
            return
    raise RecursionError
