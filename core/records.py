"""Reading JSON input: one object, a list of them, or one to a line."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from dominolab.errors import InputError, Place

Record: TypeAlias = Mapping[str, Any]

_BLANK = r"(?:\s+|(?:#|//).*)*+"  # comments may stand between objects


def is_json(text: str) -> bool:
    return bool(re.match(_BLANK + r"""(\[\s*)?\{\s*(["'}]|[a-z]+:)""", text))


def read_records(text: str) -> Iterator[tuple[Place, Record | InputError]]:
    """Yield each object with its place. After a fault, go on at the next line that opens one."""
    decoder, blank, opening = json.JSONDecoder(), re.compile(_BLANK), re.compile(r"\n(?=\{)")
    line, counted, position = 1, 0, 0
    while (skipped := blank.match(text, position)) and (start := skipped.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        following = opening.search(text, start)
        position = following.start() if following else len(text)
        try:
            try:
                value, length = decoder.raw_decode(text[start:position])
            except json.JSONDecodeError as error:
                if error.pos < position - start or text[start:position].rstrip()[-1] not in "[,:":
                    raise
                value, length = decoder.raw_decode(text[start:])  # inner objects are not indented
        except json.JSONDecodeError as error:
            place = Place(line + error.lineno - 1, error.colno)
            yield place, InputError(f"this is not valid JSON ({error.msg.lower()})", place)
        except (RecursionError, ValueError):
            yield (
                Place(line),
                InputError("the JSON nests too deep or has a huge number", Place(line)),
            )
        else:
            position = start + length
            for item in value if isinstance(value, list) else [value]:
                wrong = InputError("expected a JSON object", Place(line))
                yield Place(line), item if isinstance(item, dict) else wrong
