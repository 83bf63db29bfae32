"""Finding a game by name or in a house rules file, changing its rules, and seating a table."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from dominolab.engine.rules import Rules
from dominolab.errors import InputError, in_choices, in_range, listing, quote
from dominolab.notation import decode
from dominolab.tiles import set_name, set_size

MAX_TOP = 18
MAX_PLAYERS = 12


@cache
def _games() -> dict[str, dict[str, Any]]:
    games: dict[str, dict[str, Any]] = {}
    for name, own in tomllib.loads(
        Path(__file__).with_name("games.toml").read_text("utf-8")
    ).items():
        games[name] = games.get(own.pop("base", ""), {}) | own
    return games


def game_names() -> list[str]:
    return list(_games())


def get_rules(
    name: str,
    changes: Mapping[str, object] | None = None,
    *,
    players: int | None = None,
    top: int | None = None,
    hand: int | None = None,
) -> Rules:
    """Return a game's rules with any house `changes`, for a table. What is left out is the game's
    usual choice; what the game does not allow is refused with what it needs.

    >>> get_rules("all-fives", {"spinner": "first-double"}, top=9).target
    201
    """
    name = re.sub(r"[\s_]+", "-", name.strip().lower())
    if name not in _games():
        raise InputError(f"there is no game {quote(name)}{suggestion(name, _games())}")
    data = dict(_games()[name])
    conditions, options = data.pop("when", []), tuple(data.pop("options", ()))
    rules = Rules(name, data.pop("about"), data.pop("kind", "line"), options=options)
    rules, house = _changed(rules, data), dict(changes or {})
    rules = _seated(_changed(rules, house), players, top, hand)
    for condition in map(dict, conditions):
        tables = condition.pop("top", [rules.top]), condition.pop("players", [rules.players])
        if rules.top in tables[0] and rules.players in tables[1]:
            rules = _changed(_changed(rules, condition), house)
    return replace(rules, changes=tuple((key, _frozen(value)) for key, value in house.items()))


def read_house_rules(data: str | bytes) -> tuple[str, dict[str, object]]:
    """Return the name and the changes from TOML that has `base = "NAME"` and the differences."""
    try:
        changes = tomllib.loads(decode(data))
    except (ValueError, RecursionError) as error:
        raise InputError(f"the house rules are not valid TOML: {error}") from None
    base = changes.pop("base", None) or changes.pop("game", None)
    if not isinstance(base, str):
        raise InputError('house rules need a line such as base = "all-fives"')
    return base, {key: value for key, value in changes.items() if key not in ("about", "name")}


def read_changes(text: str) -> dict[str, object]:
    """Read `key=value` pairs, as `--rule` and the text of a record have them."""
    start, *parts = re.split(r"([A-Za-z_-]+)\s*=", text)
    if start.strip():
        raise InputError(f"expected a rule as key=value, not {quote(text)}")
    return {key: value.strip(" ,;") for key, value in zip(parts[::2], parts[1::2], strict=True)}


def suggestion(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word, list(known), n=1)
    return f"; did you mean {close[0]}?" if close else f"; there are {listing(known, most=30)}"


def _frozen(value: object) -> object:
    return tuple(value) if isinstance(value, list) else value


def _changed(rules: Rules, changes: Mapping[str, object]) -> Rules:
    known = {rule.name.replace("_", "-"): rule for rule in rules.rule_fields()}
    values: dict[str, Any] = {}
    for typed, value in changes.items():
        key = typed.lower().replace("_", "-")
        if key == "hands":
            values[key] = _hands(value, rules)
        elif key in ("tops", "top"):
            values["tops"] = _numbers(key, value, 1, MAX_TOP)
        elif key not in known:
            advice = suggestion(key, ["hands", "tops", *known])
            raise InputError(f"{rules.name} has no rule {quote(typed)}{advice}")
        else:
            rule = known[key]
            values[rule.name] = _value(key, value, rule.default, rule.metadata)
    return replace(rules, **values)


def _value(key: str, value: object, default: object, about: Mapping[str, Any]) -> object:
    word = str(value).lower()
    if isinstance(default, bool):
        in_choices(key, word, ("true", "false", "yes", "no"))
        return word in ("true", "yes")
    if isinstance(default, str):
        in_choices(key, word, about["words"])
        return word
    if isinstance(default, tuple):
        return _numbers(key, value, 1, 10_000)
    most = MAX_TOP + 1 if key in ("foot", "lead-arms") else 10_000
    return in_range(
        key, int(word) if re.fullmatch(r"\d{1,9}", word) else value, about["least"], most
    )


def _numbers(key: str, value: object, low: int, high: int) -> tuple[int, ...]:
    if not re.fullmatch(r"[\[(]?(\d{1,9}\b[\s,]*){1,20}[\])]?", str(value)):
        raise InputError(f"{key} takes numbers, not {quote(value)}")
    return tuple(in_range(key, int(each), low, high) for each in re.findall(r"\d+", str(value)))


def _hands(value: object, rules: Rules) -> tuple[tuple[int, int], ...]:
    """Read '2:7 3-4:5' as players and tiles, or one number as the size for any table."""
    if re.fullmatch(r"\d\d?", str(value)):
        value = " ".join(f"{players}:{value}" for players in dict(rules.hands))
    if not re.fullmatch(r"(\d\d?(-\d\d?)?:\d\d?\b[\s,]*){1,20}", str(value)):
        raise InputError(f"hands takes players:tiles, as in '2:7,3-4:5', not {quote(value)}")
    dealt = rules.kind in ("line", "italian", "fortress")
    low, high = (2, 2) if rules.kind == "dominance" else (1 + dealt, MAX_PLAYERS)
    return tuple(
        (
            in_range("the players", players, low, high),
            in_range("a hand", int(size), dealt, 99 * dealt),
        )
        for first, last, size in re.findall(r"(\d+)(?:-(\d+))?:(\d+)", str(value))
        for players in range(int(first), max(int(first), int(last or first)) + 1)
    )


def _seated(rules: Rules, players: int | None, top: int | None, hand: int | None) -> Rules:
    counts = [count for count in dict(rules.hands) if rules.teams == "none" or count == 4]
    if not counts or players not in (None, *counts):
        needed = listing(sorted(counts) or [4], 12, "or")
        given = rules.hands[0][0] if players is None else players
        raise InputError(f"{rules.name} needs {needed} players, not {given}")
    players = players or counts[0]
    sizes = [size for count, size in rules.hands if count == players]
    if hand not in (None, *sizes):
        needed = listing(sizes, word="or")
        raise InputError(f"{rules.name} for {players} needs hands of {needed} tiles, not {hand}")
    hand = sizes[0] if hand is None else hand
    tops = [
        each for each in rules.tops if players * hand + (rules.kind == "fortress") <= set_size(each)
    ]
    if not tops:
        raise InputError(
            f"{set_name(max(rules.tops))} has too few tiles for {players} hands of {hand}"
        )
    if top not in (None, *tops):
        needed = listing(map(set_name, tops), word="or")
        raise InputError(f"{rules.name} for {players} needs a {needed} set, not a top of {top}")
    return replace(rules, players=players, hand=hand, top=tops[0] if top is None else top)
