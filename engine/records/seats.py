"""Records that call the players by name, or count the seats from 1."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from dominolab.engine.rules import MAX_PLAYERS
from dominolab.errors import InputError, listing, quote
from dominolab.json_input import Record

_BY_SEAT = ("hands", "scores", "totals", "leftover")  # lists, or objects keyed by player
_ONE_SEAT = ("first", "player")
_FROM_ONE = "the record's seats count from 1, so its seat 1 is seat 0 here"


class Seats:
    """What the parts of one record call each seat. `notes` say how that was understood.

    Names sit in the order of `players`, if that lists them, or else in the order of their first
    mention. Numbers count from 1 if they are keys and there is no 0 among them. `movers` are the
    players named in front of moves, in order, with None for moves that name nobody.
    """

    def __init__(self, parts: Sequence[Record], movers: Sequence[str | None] = ()) -> None:
        self._movers = {name for name in movers if name}
        lists = (p["players"] for p in parts if isinstance(p.get("players"), list))
        listed: list[object] = next(lists, [])
        keyed = (p.get(key) for key in _BY_SEAT for p in parts)
        tables = [each for each in keyed if isinstance(each, Mapping)]
        keys = [label for each in tables for label in each]
        # Accents count only where they alone tell two players apart.
        differ = (len({*map(_bare, t)}) < len({*map(_label, t)}) for t in (listed, *tables))
        self._label = _label if any(differ) else _bare
        typed: dict[int | str, object] = {}
        for each in listed or keys or _seating(parts, movers):
            typed.setdefault(self._label(each), each)
        numbers = [label for label in typed if isinstance(label, int)]
        if len(typed) < len(listed):
            raise InputError('"players" names somebody twice')
        if len(typed) > MAX_PLAYERS:
            raise InputError(f"a game has at most {MAX_PLAYERS} players")
        if 0 < len(numbers) < len(typed):
            raise InputError("call the players all by name or all by seat number, not both")
        self._seats: dict[int | str, int] = {}
        self._known = listing(map(quote, typed.values()), MAX_PLAYERS)
        self.notes: list[str] = []
        self.names = () if numbers else tuple(map(str, typed.values()))
        if numbers:
            leaders = [_label(p[key]) for p in parts for key in _ONE_SEAT if key in p]
            base = 0 if 0 in (*numbers, *leaders) else 1
            self._seats = {seat + base: seat for seat in range(MAX_PLAYERS)}
            self._known = f"seats from {base}"
            if base:
                self.notes.append(_FROM_ONE)
        elif typed:
            self._seats = {label: seat for seat, label in enumerate(typed)}
            seating = (f"{quote(name)} is seat {seat}" for seat, name in enumerate(typed.values()))
            self.notes.append(listing(seating, MAX_PLAYERS))

    def numbered(self, part: Record) -> Record:
        """Return a part of the record with lists by seat, and seats that count from 0."""
        plain = dict(part)
        if isinstance(plain.get("players"), list):
            plain["players"] = len(plain["players"])
        for key in _BY_SEAT:
            if isinstance(keyed := part.get(key), Mapping):
                plain[key] = self._in_order(key, keyed)
        if self._seats and isinstance(team := part.get("team"), str | list):
            names = (
                re.split(r"\s*,\s*" if "," in team else r"\s+", team)
                if isinstance(team, str)
                else team
            )
            plain["team"] = [self._seat("team", name) for name in names]
        for key in _ONE_SEAT:
            if key in part and self._seats:
                plain[key] = self._seat(key, part[key])
        return plain

    def mover(self, name: str, players: int) -> int:
        """Return the seat of a player who is named in front of a move."""
        if self._seats:
            seat = self._seat("moves", name)
        elif isinstance(number := _label(name), int):
            seat = number - self._first_number(players)
        else:
            advice = "put the names in front of the hands, or list them under 'players'"
            raise InputError(f"a move is by {quote(name)}, whose seat is not known: {advice}")
        if seat >= players:
            raise InputError(f"a move is by {quote(name)}, but there are only {players} players")
        return seat

    def _first_number(self, players: int) -> int:
        """Return what the first seat is called, where only the moves number the seats. It is 1 if
        there is no 0, and they say `player` or reach the number of players."""
        numbers = {_label(name) for name in self._movers}
        says_player = any(name.lower().startswith("player") for name in self._movers)
        if 0 in numbers or not (says_player or players in numbers):
            return 0
        if _FROM_ONE not in self.notes:
            self.notes.append(_FROM_ONE)
        return 1

    def _in_order(self, key: str, keyed: Mapping[str, object]) -> list[object]:
        values = {self._seat(key, label): value for label, value in keyed.items()}
        if len(values) < len(keyed):
            raise InputError(f'"{key}" has one player twice')
        return [values.get(seat) for seat in range(max(values, default=-1) + 1)]

    def _seat(self, key: str, typed: object) -> int:
        if (label := self._label(typed)) in self._seats:
            return self._seats[label]
        if label == 0:  # among names, any other number could count from 0 or from 1
            return 0
        raise InputError(f'"{key}" has {quote(typed)}, but the players are {self._known}')


def _seating(parts: Sequence[Record], movers: Sequence[str | None]) -> list[object]:
    """Return the movers' names, if their order shows who sits where: every move has a name, and
    no hand or number ties anybody to a seat."""
    has_hands = any(part.keys() & {"hands", "deal"} for part in parts)
    labels = [*movers, *(part[key] for part in parts for key in _ONE_SEAT if key in part)]
    if has_hands or None in movers or any(isinstance(_label(each), int) for each in labels):
        return []
    return list(movers)


def _label(typed: object) -> int | str:
    """Return the number in `seat 2` or the like, or else a name in one spelling."""
    text = " ".join(str(typed).casefold().split())
    number = re.fullmatch(r"(?:seat|hand|player)?[ _]?([0-9]{1,9})", text)
    return int(number[1]) if number else text


def _bare(typed: object) -> int | str:
    """Return a label without its accents, which capitals often drop: Άννα is ΑΝΝΑ."""
    letters = unicodedata.normalize("NFKD", str(typed).upper())
    return _label("".join(each for each in letters if not unicodedata.combining(each)))
