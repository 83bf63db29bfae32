"""What the puzzles' text forms have in common: a version, limits, labels and titles."""

import re
from collections.abc import Collection

from dominolab.errors import InputError, Place

VERSION = 1
MAX_LINES = 500  # of one puzzle; the drawing of a board takes two for each row
MAX_TITLE_LINES = 10

_SETTINGS = ["top", "target", "start", "ring", "twice", "refill", "hand-size", "off-rim"]


def is_blank(line: str) -> bool:
    """A spreadsheet's empty row counts, and so does a ruled line."""
    return bool(re.fullmatch(r"[\s,;\"']*([-=_*~]{3,}\s*)?", line))


def check_height(lines: int, number: int) -> None:
    if lines > MAX_LINES:
        raise InputError(f"a puzzle takes at most {MAX_LINES} lines", Place(number))


def check_label(label: str, allowed: Collection[str], place: Place) -> None:
    if label != "version" and label not in allowed:
        raise InputError(f"this puzzle takes no '{label}:'", place)


def check_version(stated: object, place: Place) -> None:
    if stated is not None and str(stated).strip() != str(VERSION):
        raise InputError(f"only version {VERSION} of this format is known", place)


def check_title(text: str, place: Place) -> None:
    """Refuse a would-be title that is more likely a setting with a slip in it."""
    setting = re.fullmatch(
        r"\W*([a-z][a-z _-]{2,15}?)\W+(\d\d?|yes|no|true|false)\W*", text.lower()
    )
    if setting:
        from difflib import get_close_matches

        swapped = [each for each in _SETTINGS if sorted(each) == sorted(setting[1]) and ":" in text]
        for meant in get_close_matches(setting[1], _SETTINGS, 1, 0.8) or swapped:
            raise InputError(f"did you mean '{meant}: {setting[2]}'?", place)
