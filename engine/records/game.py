"""A game record: a round, a match of rounds, or a snapshot. The formats are in docs/games.md."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, Self, TypedDict, Unpack

from dominolab.arguments import check_type
from dominolab.deals import LAST_DEAL
from dominolab.engine.arguments import as_hands, as_pile, as_scores, as_tile, as_tuple
from dominolab.engine.catalogue import as_changes, as_rules, get_rules, tables_of, written
from dominolab.engine.dealing import MAX_PLAYED, POSITIONS, centre_of, deal_piles, start
from dominolab.engine.line.snapshot import from_snapshot
from dominolab.engine.matches import Standing
from dominolab.engine.position import Pile, Position
from dominolab.engine.records.named_moves import by_player, with_seat, without_seat
from dominolab.engine.records.seats import Seats
from dominolab.engine.records.text import GRAMMAR, read_values, write_text
from dominolab.engine.rules import MAX_PLAYERS, Rules
from dominolab.errors import InputError, Place, in_range, listing, plural, quote
from dominolab.notation import decode, parse_tile, read_tile, scan
from dominolab.puzzles.base import Entries, Entry, Readable
from dominolab.puzzles.text.sheets import read_sheets
from dominolab.records import Record
from dominolab.streams import Data, Text
from dominolab.tiles import Tile

VERSION = 1
MAX_MOVES = 20_000
MAX_TEXT = 40 * MAX_MOVES  # characters, in the moves of a round
MAX_ROUNDS = 2000


@dataclass(frozen=True)
class Round:
    """A deal and its moves. None stands for what is not known. `scores` is a claim to be checked.
    With a `table` it is a snapshot, and `first` is the seat to move. `leftover` is what each
    seat held when the round ended, and `centre` the number of the round's own double."""

    hands: tuple[Pile | None, ...] | None = None
    stock: Pile | None = None
    first: int | None = None
    table: tuple[str, ...] | None = None
    lead: Tile | None = None
    moves: tuple[str, ...] = ()
    scores: tuple[int, ...] | None = None
    leftover: tuple[Pile | None, ...] | None = None
    centre: int | None = None

    def __post_init__(self) -> None:
        if self.leftover is not None and self.table is not None:
            raise InputError("a position gives its tiles as 'hands', not as 'leftover'")
        vars(self).update(
            centre=None if self.centre is None else in_range("the centre", self.centre, 0, 99),
            leftover=as_hands(self.leftover),
            hands=as_hands(self.hands),
            stock=as_pile("the stock", self.stock),
            first=None if self.first is None else in_range("the seat", self.first, 0, 99),
            table=None if self.table is None else _as_texts("the table", self.table),
            lead=None if self.lead is None else as_tile(self.lead),
            moves=_as_texts("the moves", self.moves),
            scores=as_scores("the scores", self.scores),
        )

    def start(
        self,
        rules: Rules,
        first: int = 0,
        totals: tuple[int, ...] | None = None,
        *,
        played: int = 0,
        any_lead: bool = False,
        centre: int | None = None,
    ) -> Position:
        """Return the position before the moves. The arguments are those of `engine.start`, but
        `first` and `centre` hold only unless the round states its own."""
        rules, first = as_rules(rules), first if self.first is None else self.first
        match: dict[str, Any] = {"totals": totals, "played": played, "any_lead": any_lead}
        match["centre"] = centre if self.centre is None else self.centre
        piles = self.hands, self.stock
        if self.table is None:
            return start(rules, *piles, first=first, **match)
        return from_snapshot(rules, self.table, *piles, player=first, lead=self.lead, **match)


_ROUND_KEYS = (*(each.name for each in fields(Round)), "deal", "player")
_GAME_KEYS = ("game", "rules", "top", "players", "totals", "played", "rounds", "version")
# The keys that mark the output of advise, review, verify, moves and show, which is no record.
_ANSWERS = (
    {"status", "chances"},
    {"status", "mistakes"},
    {"valid", "steps"},
    {"player", "moves", "points"},
    {"player", "hands", "laid"},
)


@dataclass(frozen=True)
class Game(Readable):
    """What a record holds. `totals` are the scores of the `played` rounds before these, `scores` a
    claim about the match's end, `ignored` the keys that had no meaning, `notes` how the record
    was read, and `names` what it calls the players, if not by number.

    >>> print(Game.parse("game: block \\n moves: 6-6 6-3"))
    game: block
    players: 2
    moves: 6-6, 6-3
    """

    name = "game"

    class Options(TypedDict, total=False):
        """What `read` and `parse` may be told about a record that does not say it itself."""

        game: str | None
        changes: Mapping[str, object] | None
        top: int | None
        players: int | None

    if TYPE_CHECKING:  # the inherited readers, with this class's options

        @classmethod
        def read(cls, data: Data, **options: Unpack[Options]) -> Entries[Self]: ...  # type: ignore[override]
        @classmethod
        def parse(cls, data: Data, **options: Unpack[Options]) -> Self: ...  # type: ignore[override]

    rules: Rules
    rounds: tuple[Round, ...]
    is_match: bool = False
    totals: tuple[int, ...] | None = None
    scores: tuple[int, ...] | None = None
    ignored: tuple[str, ...] = field(default=(), compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)
    names: tuple[str, ...] = field(default=(), compare=False, repr=False)
    played: int = 0

    def __post_init__(self) -> None:
        rounds = as_tuple("the rounds", self.rounds)
        if not rounds:
            raise InputError("a record needs a round")
        for each in rounds:
            check_type("each of the rounds", each, Round)
        vars(self).update(
            rules=as_rules(self.rules),
            rounds=rounds,
            played=in_range("the number of rounds played", self.played, 0, MAX_PLAYED),
            totals=as_scores("the totals", self.totals),
            scores=as_scores("the scores", self.scores),
        )

    @classmethod
    def dealt(
        cls,
        rules: Rules,
        number: int,
        *,
        played: int = 0,
        any_lead: bool = False,
        centre: int | None = None,
    ) -> Self:
        """Return a numbered deal, as a record to continue. The keywords are those of `start`."""
        rules = as_rules(rules)
        centre = centre_of(rules, played, centre)
        hands, stock = deal_piles(rules, number, any_lead=any_lead, centre=centre)
        dealt = Round(hands if rules.hand else None, stock, first=0, centre=centre)
        return cls(rules, (dealt,), played=played)

    def after(self, moves: Iterable[object]) -> Self:
        """Return the record with more moves in its last round. `verify` checks them."""
        *earlier, last = self.rounds
        if isinstance(moves, str):
            moves = _split_moves(moves, self.rules, Seats([]))
        last = replace(last, moves=(*last.moves, *_as_texts("the moves", moves)))
        return replace(self, rounds=(*earlier, last))

    def to_record(self) -> dict[str, Any]:
        """Return the JSON form."""
        rules = self.rules
        rounds = [_as_json({"centre": None} | vars(each)) for each in self.rounds]
        first = self.rounds[0]
        shows_hands = first.table is None and any(first.hands or ())
        name, changes = written(rules, shows_hands)
        record = {
            "game": name,
            "rules": changes or None,
            "top": rules.top if rules.top != rules.tops[0] else None,
            "players": None if self.rounds[0].hands else rules.players,
            "totals": self.totals,
            "played": self.played or None,
            "scores": self.scores,
        }
        return _as_json(record) | ({"rounds": rounds} if self.is_match else rounds[0])

    def __str__(self) -> str:
        return "\n".join(write_text(self.to_record()))

    @classmethod
    def _read_text(cls, text: Text, **options: Any) -> Iterator[Entry[Self] | InputError]:
        for sheet in read_sheets(text, GRAMMAR):
            try:
                sheet.check()
                entry = cls._build(read_values(sheet), True, **options)._entry({}, sheet.place)
                yield replace(entry, notes=(*sheet.notes, *entry.notes))
            except InputError as error:
                yield error.near(sheet.place)

    @classmethod
    def _entries_in(cls, record: Record, place: Place, **options: Any) -> Iterator[Entry[Self]]:
        yield cls._from_record(record, **options)._entry(record, place)

    def _entry(self, record: Record, place: Place) -> Entry[Self]:
        ignored = (f"the key {quote(key)} is ignored" for key in self.ignored)
        return Entry(self, record, place, (*ignored, *self.notes))

    @classmethod
    def _from_record(cls, record: Record, **options: Any) -> Self:
        if "puzzle" in record:
            return super()._from_record(record, **options)
        if any(keys <= record.keys() for keys in _ANSWERS):
            raise InputError(
                "this answer does not hold its record, so it can't be checked or played"
            )
        return cls._build(record, False, **options)

    @classmethod
    def _build(
        cls,
        record: Record,
        typed: bool,
        game: str | None = None,
        changes: Mapping[str, object] | None = None,
        top: int | None = None,
        players: int | None = None,
    ) -> Self:
        ignored: list[str] = []
        record = _known(record, (*_GAME_KEYS, *_ROUND_KEYS), ignored)
        if _number(record, "version") not in (None, VERSION):
            raise InputError(f"this release reads records of version {VERSION} only")
        parts = record.get("rounds", [record])
        if not isinstance(parts, list) or not all(isinstance(part, Mapping) for part in parts):
            raise InputError('"rounds" must be a list of records')
        in_range("the number of rounds", len(parts), 1, MAX_ROUNDS)
        if "rounds" in record and (stray := record.keys() & {*_ROUND_KEYS} - {"scores"}):
            raise InputError(f'in a match, "{min(stray)}" belongs to a round')
        parts = [_known(part, (*_GAME_KEYS, *_ROUND_KEYS), ignored) for part in parts]
        lines = [line for part in parts for line in _move_lines(part)]
        seats = Seats([record, *parts], [name for line in lines for name, _ in by_player(line)])
        record, *parts = map(seats.numbered, [record, *parts])
        shared = {k: v for part in parts for k, v in part.items() if k in _GAME_KEYS} | dict(record)
        if any(
            part.get(key, shared[key]) != shared[key]
            for part in parts
            for key in shared.keys() & _GAME_KEYS
        ):
            raise InputError("the rounds of a match must agree about the game and its rules")
        rules = _rules(shared, parts, game, as_changes(changes), top, players)
        claim = _numbers(record, "scores") if "rounds" in record else None
        if "rounds" in record and any(part.keys() & {"totals", "played"} for part in parts):
            raise InputError('"totals" and "played" belong to the match, not to one of its rounds')
        totals, played = _so_far(record, rules)
        before = Standing.of(rules, totals, played)
        rounds = tuple(
            _round(part, rules, seats, typed, before, at) for at, part in enumerate(parts)
        )
        notes = seats.notes
        by_round = rules.has_centre or rules.winner_leads_any or rules.round_bonuses
        if by_round and any(before.totals) and not shared.keys() & {"played", "centre"}:
            notes.append("without 'played', the rules are those for the first round of a match")
        if 0 < len(_hands(parts[0]) or ()) < rules.players:
            notes.append(f"there are {rules.players} players; the hands not given are unknown")
        unused = tuple(dict.fromkeys(ignored))
        is_match, names = "rounds" in record, seats.names
        return cls(rules, rounds, is_match, totals, claim, unused, tuple(notes), names, played)


def _as_texts(name: str, value: object) -> tuple[str, ...]:
    return tuple(map(str, as_tuple(name, value)))


def _as_json(values: Mapping[str, object]) -> dict[str, object]:
    """Return fields as JSON holds them, leaving out those that are None."""
    return {key: _json_value(value) for key, value in values.items() if value is not None}


def _json_value(value: object) -> object:
    if isinstance(value, dict):
        return _as_json(value)
    if isinstance(value, Tile):
        return str(value)
    return list(map(_json_value, value)) if isinstance(value, tuple) else value


def _known(record: Record, keys: tuple[str, ...], ignored: list[str]) -> Record:
    """Leave out the keys that mean nothing here, but refuse one that looks like a slip."""
    known = {}
    for typed, value in record.items():
        key = typed.strip().lower()
        if key in keys:
            known[key] = value
        elif meant := get_close_matches(key[:20], keys, 1, 0.78) or [
            k for k in keys if sorted(k) == sorted(key)
        ]:
            raise InputError(f"there is no key {quote(typed)}; did you mean '{meant[0]}'?")
        else:
            ignored.append(typed)
    return {key: value for key, value in known.items() if value is not None}


def _rules(
    record: Record,
    parts: list[Record],
    game: str | None,
    changes: Mapping[str, object],
    top: int | None,
    players: int | None,
) -> Rules:
    name, own = record.get("game", game), record.get("rules", {})
    if not isinstance(name, str):
        raise InputError("the record does not name its game: add 'game', or --game NAME")
    if not isinstance(own, str | Mapping):
        raise InputError('"rules" must be an object, such as {"target": 100}')
    changes = {**as_changes(own), **changes}
    hands, stock = _hands(parts[0]), _pile(parts[0].get("stock"), "the stock")
    sizes = [len(hand) for hand in hands or () if hand is not None and "table" not in parts[0]]
    hand = max(sizes, key=sizes.count, default=None)
    players = _agreed("players", _number(record, "players"), players)
    if hands and players is None:
        players = _players(tables_of(name, changes), len(hands), hand)
    elif hands and players is not None and players < len(hands):
        raise InputError(f"there are {len(hands)} hands for {players} players")
    settings = {"players": players, "hand": hand}
    rules = get_rules(name, changes, **settings)
    if game and get_rules(game).name != rules.name:
        raise InputError(f"the record is of {rules.name}, not {game}")
    top = _agreed("the top", _number(record, "top"), top)
    if top is None:  # the smallest set that has what is shown
        shown = [tile for pile in (*(hands or ()), stock) for tile in pile or () if tile]
        words = " ".join(
            map(str, (part.get(key, "") for part in parts for key in ("moves", "table")))
        )
        tokens = scan(decode(words[:100_000]).replace("\n", " "))
        shown += [t.halves.tile for t in tokens if t.halves and not (shown and stock is not None)]
        # One stray number is a slip to be reported, and no sign of a larger set.
        high = sorted([0, 0, *(half for tile in shown for half in tile)])[-2]
        top = next((each for each in rules.tops if each >= max(high, rules.top)), rules.top)
    return get_rules(name, changes, top=top, **settings)


def _players(tables: list[tuple[int, int]], shown: int, hand: int | None) -> int:
    """Return the number of players, from how many hands are shown and their size."""
    counts = sorted({players for players, _ in tables if players >= shown})
    fitting = [players for players in counts if (players, hand) in tables]
    if len(fitting) > 1 and shown not in fitting:
        choices = listing(fitting, MAX_PLAYERS, "or")
        raise InputError(f"hands of {hand} are dealt to {choices} players: add 'players'")
    return (fitting or counts or [shown])[0]


def _agreed(name: str, *values: int | None) -> int | None:
    """Return the one value that is given, or None. Raise InputError if two differ."""
    stated = sorted({in_range(name, value, 0, 10**6) for value in values if value is not None})
    if len(stated) > 1:
        raise InputError(f"{name} can't be both {stated[0]} and {stated[1]}")
    return stated[0] if stated else None


def _so_far(record: Record, rules: Rules) -> tuple[tuple[int, ...] | None, int]:
    """Read the totals of the rounds before the record's own, and how many those were."""
    totals, played = _numbers(record, "totals"), _number(record, "played") or 0
    if totals and 0 < rules.target <= max(totals):
        raise InputError(f"a total of {max(totals)} has already ended the match")
    if 0 < rules.rounds <= played:
        raise InputError(f"the match has already ended after {plural(rules.rounds, 'round')}")
    if totals and rules.teams == "partners" and totals[:2] != totals[2:]:
        raise InputError("partners have the same total")
    return totals, played


def _dealt(
    rules: Rules, number: int, centre: int | None, before: Standing, at: int
) -> tuple[tuple[Pile, ...], Pile]:
    """Return a numbered deal for the round that is `at` rounds after the standing `before`."""
    any_lead = rules.winner_leads_any if at else before.any_lead
    piles = deal_piles(rules, number, played=before.played + at, any_lead=any_lead, centre=centre)
    if at and any_lead and rules.whitewash and piles != deal_piles(rules, number):
        raise InputError(f"deal {number} is dealt again if the match is at 0-0: give the hands")
    return piles


def _centre(record: Record) -> int | None:
    """Read the centre, as its number or as the double."""
    double = re.fullmatch(r"\s*(\d\d?)-\1\s*", str(record.get("centre")))
    return int(double[1]) if double else _number(record, "centre")


def _round(
    record: Record, rules: Rules, seats: Seats, typed: bool, before: Standing, at: int
) -> Round:
    """Read one round. If it was `typed` as text, each line of its moves may hold several."""
    hands, stock = _hands(record), _pile(record.get("stock"), "the stock")
    if hands:
        hands += (None,) * (rules.players - len(hands))
    if (number := _number(record, "deal")) is not None:
        dealt = _dealt(rules, number, _centre(record), before, at)
        pairs = zip_longest((stock, *(hands or ())), (dealt[1], *dealt[0]))
        if any(shown not in (None, pile) for shown, pile in pairs):
            raise InputError(f"the hands or the stock are not those of deal {number}")
        hands, stock = dealt
    is_text = typed or isinstance(record.get("moves"), str)
    moves = []
    for line in _move_lines(record):
        if is_text or any(name for name, _ in by_player(line)):
            moves += _split_moves(line, rules, seats)
        else:
            moves.append(line)
    in_range("the number of moves", len(moves), 0, MAX_MOVES)
    arms = [arm.strip() for line in _texts(record, "table") for arm in line.split(";")]
    in_range("the number of arms", len(arms), 0, 200)
    first = _agreed("the seat", _number(record, "first"), _number(record, "player"))
    if first is None and moves:
        first = without_seat(moves[0])[0]
    return Round(
        hands,
        stock,
        first,
        tuple(filter(None, arms)) if "table" in record else None,
        parse_tile(str(record["lead"])) if "lead" in record else None,
        tuple(moves),
        _numbers(record, "scores"),
        _leftover(record),
        _centre(record),
    )


def _leftover(record: Record) -> tuple[Pile | None, ...] | None:
    """Read a hand for each seat. In text, `;` parts them and `none` is an empty one."""
    if (hands := record.get("leftover")) is None:
        return None
    if isinstance(hands, str):
        hands = [[] if hand.strip().lower() == "none" else hand for hand in hands.split(";")]
    if not isinstance(hands, list) or not 0 < len(hands) <= MAX_PLAYERS:
        raise InputError('"leftover" must be a list with a hand for each seat')
    return tuple(_pile(hand, f"seat {seat}'s leftover") for seat, hand in enumerate(hands))


def _move_lines(record: Record) -> list[str]:
    lines = _texts(record, "moves")
    in_range("the length of the moves' text", sum(map(len, lines)), 0, MAX_TEXT)
    return lines


def _split_moves(line: str, rules: Rules, seats: Seats) -> list[str]:
    """Cut a line into moves. A player's name becomes a seat, in front of the move that follows."""
    moves = []
    for name, text in by_player(line):
        own = POSITIONS[rules.kind].split_moves(text)
        if name and not own:
            raise InputError(f"expected a move after {quote(name + ':')}")
        if name:
            own[0] = with_seat(seats.mover(name, rules.players), own[0])
        moves += own
    return moves


def _texts(record: Record, key: str) -> list[str]:
    value = record.get(key, [])
    value = decode(value).splitlines() if isinstance(value, str) else value
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise InputError(f'"{key}" must be a list of texts, such as ["6-6", "6-3 on 6"]')
    return value


def _hands(record: Record) -> tuple[Pile | None, ...] | None:
    if "hands" not in record:
        return None
    if not isinstance(hands := record["hands"], list) or len(hands) > MAX_PLAYERS:
        raise InputError(f'"hands" must be a list of up to {MAX_PLAYERS} hands')
    return tuple(_pile(hand, f"seat {seat}'s hand") for seat, hand in enumerate(hands)) or None


def _pile(value: object, name: str) -> Pile | None:
    """Read tiles, with `?` or null for one that is not known. Alone, either is a whole pile."""
    items = value if isinstance(value, list) else [value]
    text = decode(" ".join("?" if item is None else str(item) for item in items[:200]))
    if (not isinstance(value, list) and text.strip() == "?") or text.strip().lower() == "unknown":
        return None
    try:
        tokens = scan(text[:4000].replace("\n", " "))
        return tuple(None if token.text == "?" else read_tile(token).tile for token in tokens)
    except InputError as error:
        raise InputError(f"in {name}, {error.cause}") from None


def _number(record: Record, key: str) -> int | None:
    value = record.get(key)
    value = (
        int(value) if isinstance(value, str) and re.fullmatch(r"\s*\d{1,20}\s*", value) else value
    )
    most = {"deal": LAST_DEAL, "played": MAX_PLAYED}.get(key, 99)
    return None if value is None else in_range(f'"{key}"', value, 0, most)


def _numbers(record: Record, key: str) -> tuple[int, ...] | None:
    value = record.get(key)
    if isinstance(value, str) and re.fullmatch(r"(-?\d{1,9}\b[\s,;]*)+", value):
        value = list(map(int, re.findall(r"-?\d+", value)))
    if value is not None and not isinstance(value, list):
        raise InputError(f'"{key}" must be a number for each seat')
    return as_scores(f'"{key}"', value)
