"""Speed: build a line with the shown double's number at both ends, and nowhere inside."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self, TypedDict

from dominolab.errors import IllegalSolution, InputError, in_range, plural
from dominolab.json_input import JsonObject
from dominolab.puzzles.claims import Claims, Steps
from dominolab.puzzles.lines.checks import check_line
from dominolab.puzzles.lines.grammar import HandGrammar, claim_in, laid_in, read_hand
from dominolab.puzzles.lines.hand import as_tiles
from dominolab.puzzles.lines.line_puzzle import Halves, LinePuzzle
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.plain_search import every_line
from dominolab.puzzles.text.grammar import ROW
from dominolab.puzzles.text.sheets import Sheet
from dominolab.tiles import Line, Tile, ends_of, full_set, spell

MAX_TOP = 18
MAX_POOL = 400


@dataclass(frozen=True)
class Speed(LinePuzzle):
    """A round: `double` is the number shown, and `tiles` the pool, whose doubles are set aside.
    The line needs that many tiles, or with `twice` twice as many. `line` is what a player has laid
    so far, from the double's number on; only a hint takes notice of it."""

    name = "speed"
    grades = 8, 24
    _grammar = HandGrammar("line laid", "double twice top", subjects="double")

    double: int
    tiles: tuple[Tile, ...]
    twice: bool = field(default=False, kw_only=True)
    line: Line = field(default=(), kw_only=True)

    class Options(TypedDict, total=False):
        top: int | None
        double: int | None
        twice: bool

    def __post_init__(self) -> None:
        object.__setattr__(self, "double", in_range("the double", self.double, 0, MAX_TOP))
        pool = tuple(tile for tile in as_tiles(self.tiles, MAX_TOP) if not tile.is_double)
        object.__setattr__(self, "tiles", pool)
        in_range("the number of tiles", len(pool), 0, MAX_POOL)
        if self.line != ():
            self._store_line()

    @classmethod
    def default(cls, double: int, *, top: int = 9, twice: bool = False) -> Self:
        """Return the round as it is played, with the whole set in the pool."""
        in_range("the double", double, 0, in_range("the top", top, 0, MAX_TOP))
        return cls(double, tuple(full_set(top)), twice=twice)

    @property
    def least(self) -> int:
        """The fewest tiles that the rules ask for."""
        return max(1, self.double * (1 + self.twice))

    def __str__(self) -> str:
        lines = [spell(self.tiles) or "tiles:", f"double: {self.double}"]
        if self.twice:
            lines.append("twice: yes")
        return "\n".join(lines + self._laid_lines())

    def _pool(self) -> tuple[Tile, ...]:
        return self.tiles

    def _start(self) -> int | None:
        return self.double

    def _broken_rule(self, move: Move) -> str | None:
        if self.line and move.on == self.double:
            return f"{move.tile} would put a {self.double} inside the line"
        if self.line and self.double in move.tile and len(self.line) + 1 < self.least:
            return f"{move.tile} would end the line too soon: it needs {plural(self.least, 'tile')}"
        return None

    def _checked(self, line: Halves, is_typed: bool = False) -> Line:
        claim, shown = list(line), self.double
        for number, (a, b) in enumerate(claim, 1):
            if a == b:
                raise IllegalSolution(
                    f"tile {number}: {a}-{b} is a double, and those are set aside"
                )
        line = check_line(claim, self.tiles, whole=False, turn=is_typed, start=shown)
        if line and (line[0].left, line[-1].right) != (shown, shown):
            ends = f"{line[0].left} and {line[-1].right}"
            raise IllegalSolution(f"both ends must show {shown}, but they show {ends}")
        for number, turned in enumerate(line[:-1], 1):
            if turned.right == shown:
                raise IllegalSolution(f"tile {number}: {turned} puts a {shown} inside the line")
        if len(line) < self.least:
            raise IllegalSolution(f"the line needs {plural(self.least, 'tile')}, not {len(line)}")
        return line

    def _judge_line(self, line: Halves, is_typed: bool, claims: Claims) -> str:
        line = self._checked(line, is_typed)
        claims.expect("status", "solved")
        found = f"the line of {len(line)} tiles has {self.double} at both ends and nowhere inside"
        if claims.is_answer:
            found += "; whether it is the shortest, the longest or the only one is not checked"
        return found

    def _candidates(self, steps: Steps) -> Iterator[Line]:
        return (line for line in super()._candidates(steps) if self.double in ends_of(line)[1:])

    def _has_line(self, steps: Steps) -> bool:
        inner = [tile for tile in self.tiles if self.double not in tile]
        exits = [tile.other(self.double) for tile in self.tiles if self.double in tile]
        for at, first in enumerate(exits[:-1]):
            for middle in every_line(inner, first, steps):
                last = middle[-1].right if middle else first
                if len(middle) + 2 >= self.least and last in exits[at + 1 :]:
                    return True
        return False

    @classmethod
    def _from_hand(
        cls, hand: Sheet, top: int | None = None, double: int | None = None, twice: bool = False
    ) -> tuple[Self, JsonObject]:
        top, double = hand.setting("top", top), hand.setting("double", double)
        twice = bool(hand.setting("twice", twice or None, yes_or_no=True))
        if double is None:
            raise InputError("say which double is shown, with --double N or 'double: N'")
        if ROW in hand.sizes:
            tiles = read_hand(hand, top)
        else:
            tiles = cls.default(double, top=9 if top is None else top).tiles
        return cls(double, tiles, twice=twice, line=laid_in(hand)), claim_in(hand)
