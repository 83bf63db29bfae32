"""Reading rules and other settings, as `key=value` words or as a file of TOML."""

import re
from collections.abc import Iterable
from typing import Any

from dominolab.errors import InputError, listing, quote
from dominolab.notation import decode

VERSION = 1  # of every kind of rules file

_YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}


def read_pairs(text: str) -> dict[str, object]:
    """Read `key=value` words. A value runs to the next key, and is kept as its text.

    >>> read_pairs("Target = 150, hands=2:9 3-4:7; from_double=yes")
    {'target': '150', 'hands': '2:9 3-4:7', 'from-double': 'yes'}
    """
    start, *parts = re.split(r"(?<![A-Za-z_-])([A-Za-z_-]++)\s*+=", decode(text))
    if start.strip():
        raise InputError(f"expected a rule as key=value, not {quote(text)}")
    values = (value.strip(" \t\n,;") for value in parts[1::2])
    return each_once(zip(parts[::2], values, strict=True))


def read_toml(text: str, what: str) -> dict[str, Any]:
    """Read a user's file of TOML, less its `version`. `what` names it, in the plural."""
    import tomllib

    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{what} are not valid TOML: {error}") from None
    return without_version(table, what)


def read_pairs_or_toml(text: str, what: str) -> dict[str, object]:
    """Read either form. Without quotes, brackets or comments, the two say the same."""
    text = decode(text)
    if not re.search(r"""["'\[{#]""", text):
        return without_version(read_pairs(text), what)
    table = read_toml(text, what)
    for key, value in table.items():
        if isinstance(value, dict):
            raise InputError(f"write {what} without the heading {quote(f'[{key}]')}")
    return table


def without_version(table: dict[str, Any], what: str) -> dict[str, Any]:
    if str(version := table.get("version", VERSION)) != str(VERSION):
        raise InputError(f"only version {VERSION} of {what} is known, not {quote(version)}")
    return {key: value for key, value in table.items() if key != "version"}


def each_once(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    """Return settings as a table, or raise InputError if one has two values."""
    table: dict[str, object] = {}
    for key, value in pairs:
        first = table.setdefault(dashed(key), value)
        if typed(first) != typed(value):
            raise InputError(
                f"the rule {quote(key)} can't be both {quote(first)} and {quote(value)}"
            )
    return table


def typed(value: object) -> object:
    """Return what the text of a value stands for: a number, yes or no, or a word in lower case.

    >>> [typed(each) for each in ("12", "No", "Highest", 7)]
    [12, False, 'highest', 7]
    """
    if not isinstance(value, str):
        return value
    word = value.lower()
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else _YES_OR_NO.get(word, word)


def dashed(key: str) -> str:
    """Return a key as users write it, from any spelling of it."""
    return key.lower().replace("_", "-")


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return the end of a refusal: the known word that was probably meant, or else all of them."""
    from difflib import get_close_matches

    close = get_close_matches(word[:50], known := list(known), n=1)
    return f"; did you mean {close[0]}?" if close else f"; there are {listing(known, most=40)}"
