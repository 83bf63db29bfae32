"""Prophet: hide a tile, and foretell the ends of the line that the others will make."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self, TypedDict, cast

from dominolab.errors import IllegalSolution, InputError, in_range
from dominolab.json_input import JsonObject
from dominolab.puzzles.base import Entry, Puzzle, entries
from dominolab.puzzles.claims import Claims, Steps
from dominolab.puzzles.difficulty import by_set
from dominolab.puzzles.lines.checks import check_line, check_tiles_under, possible_ends, read_line
from dominolab.puzzles.lines.grammar import HandGrammar, claim_in, read_hand, read_turned
from dominolab.puzzles.lines.hand import as_tiles
from dominolab.puzzles.lines.line_puzzle import Halves, LinePuzzle
from dominolab.puzzles.text.grammar import ROW
from dominolab.puzzles.text.sheets import Sheet, read_sheets
from dominolab.puzzles.whole_set import check_set, likely_top
from dominolab.streams import Text
from dominolab.tiles import Line, Tile, Turned, full_set, set_name, set_size, spell

MAX_TOP = 18

_REVEAL = HandGrammar("line ends", "top", subjects="line ends", one_tile=True)


@dataclass(frozen=True)
class Prophet(LinePuzzle):
    """The tiles `hidden` from a set, and the `line` laid so far from the others."""

    name = "prophet"
    _grammar = HandGrammar("line", "top", one_tile=True)

    hidden: tuple[Tile, ...]
    line: Line = ()
    top: int = field(default=6, kw_only=True)

    class Options(TypedDict, total=False):
        top: int | None

    def __post_init__(self) -> None:
        object.__setattr__(self, "top", in_range("the top", self.top, 0, MAX_TOP))
        object.__setattr__(self, "hidden", as_tiles(self.hidden, self.top))
        check_set(self.hidden, self.top, whole=False)
        object.__setattr__(self, "line", check_line(self.line, self.shown, whole=False))

    @cached_property
    def shown(self) -> tuple[Tile, ...]:
        """The tiles that the audience has to lay."""
        return tuple(tile for tile in full_set(self.top) if tile not in self.hidden)

    def __str__(self) -> str:
        lines = [spell(self.hidden) or "hidden:"]
        if self.top != 6:
            lines.append(f"top: {self.top}")
        if self.line:
            lines.append(f"line: {spell(self.line)}")
        return "\n".join(lines)

    def _pool(self) -> tuple[Tile, ...]:
        return self.shown

    def _has_line(self, steps: Steps) -> bool:
        return not self.shown or bool(possible_ends(self.shown))

    def _judge(self, claims: Claims) -> str | None:
        check_tiles_under("hidden", claims, self.hidden, "hidden")
        claims.expect("ends", list(map(list, possible_ends(self.shown))))
        if "blocking" in claims.record:  # it speaks of a line so far, not of the hidden tiles
            return None
        claims.expect("possible", self._has_line(claims.steps))
        return super()._judge(claims)

    def _judge_line(self, line: Halves, is_typed: bool, claims: Claims) -> str:
        line = self._checked(line, is_typed)
        claims.expect("status", "solved")
        shown = f", with ends {line[0].left} and {line[-1].right}" if line else ""
        return f"the line joins up and lays every tile that is not hidden{shown}"

    def _judge_difficulty(self, claims: Claims) -> None:
        claims.expect("difficulty", by_set(self.top))

    def _resume(self, record: JsonObject) -> Self:
        return self.with_typed_line(record)

    @classmethod
    def _from_hand(cls, hand: Sheet, top: int | None = None) -> tuple[Self, JsonObject]:
        if ROW not in hand.sizes:
            raise InputError("expected the hidden tile")
        top = _top(hand, top)
        hidden = read_hand(hand, top)
        check_set(hidden, top, [token.place for token in hand.tokens(ROW)], False)
        first, *others = hand.find(ROW)
        if not first.is_bare and others and len(hidden) == set_size(top):  # as its picture has them
            raise InputError("give only the hidden tiles, and not those to lay", others[0].place)
        return cls(hidden, top=top), claim_in(hand)


@dataclass(frozen=True)
class Reveal(Puzzle):
    """What the performer sees at the end: the finished `line`, or its two ends as one 'tile'."""

    name = "prophet"

    line: Line
    top: int = field(default=6, kw_only=True)

    class Options(TypedDict, total=False):
        top: int | None

    def __post_init__(self) -> None:
        object.__setattr__(self, "top", in_range("the top", self.top, 0, MAX_TOP))
        tiles = full_set(self.top)
        object.__setattr__(self, "line", check_line(self.line, tiles, whole=False, turn=True))

    def __str__(self) -> str:
        line = f"line: {spell(self.line)}"
        return line if self.top == 6 else f"{line}\ntop: {self.top}"

    def check(self, hidden: Iterable[Tile], /) -> None:
        Prophet(tuple(hidden), top=self.top).check(self.line)

    def _judge(self, claims: Claims) -> str:
        raise InputError("give the hidden tile and its line to verify")

    @classmethod
    def _from_record(cls, record: JsonObject, **options: object) -> Self:
        if "line" in record and isinstance(record.get("puzzle"), str):
            return cls(tuple(read_line(record["line"])), top=Prophet._from_record(record).top)
        return super()._from_record(record, **options)

    @classmethod
    def _read_text(cls, text: Text, **options: object) -> Iterator[Entry[Self] | InputError]:
        return entries(
            read_sheets(text, _REVEAL),
            lambda hand: (cls._from_hand(hand, **cast("Prophet.Options", options)), {}),
        )

    @classmethod
    def _from_hand(cls, hand: Sheet, top: int | None = None) -> Self:
        label = next((each for each in ("line", "ends") if each in hand.sizes), ROW)
        match [token for token in hand.tokens(label) if token.text.lower() != "and"]:
            case [a, b] if a.number is not None and b.number is not None:
                line, top = [Turned(a.number, b.number)], _top(hand, top)
            case _:
                line = read_turned(hand, label, top)
                usual = likely_top([turned.tile for turned in line])
                most = 3 < len(line) > set_size(usual) * 3 // 4 and hand.setting("top", top) is None
                top = usual if most else _top(hand, top)
        if not line:
            raise InputError("expected the finished line, or its two ends")
        if (highest := max(map(max, line))) > top:
            raise InputError(f"{set_name(top)} has no {highest}; --top gives another set")
        try:
            return cls(tuple(line), top=top)
        except IllegalSolution as fault:
            raise InputError(f"in the line, {fault}") from None


def _top(hand: Sheet, option: int | None) -> int:
    """Return the stated top, or else 6: one hidden tile can't show which set is meant."""
    top = hand.setting("top", option)
    return 6 if top is None else in_range("the top", top, 0, MAX_TOP)
