"""Chains: any tiles, repeats allowed, to be laid in one line or ring."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self, TypedDict

from dominolab.errors import IllegalSolution, InputError, in_range, plural, quote
from dominolab.json_input import JsonObject
from dominolab.puzzles.base import HasSolution, solution_in
from dominolab.puzzles.claims import Claims, OutOfSteps, Steps
from dominolab.puzzles.lines.checks import check_line, check_tiles_under, possible_ends
from dominolab.puzzles.lines.grammar import HandGrammar, claim_in, laid_in, read_hand
from dominolab.puzzles.lines.hand import as_tiles
from dominolab.puzzles.lines.line_puzzle import Halves, LinePuzzle
from dominolab.puzzles.plain_search import every_line
from dominolab.puzzles.text.grammar import ROW
from dominolab.puzzles.text.sheets import Sheet
from dominolab.tiles import MAX_NUMBER, Line, Tile, spell


@dataclass(frozen=True)
class Chain(LinePuzzle):
    """A hand. Its line may have to `start` from a number, or to close into a `ring`.
    `line` is what a player has laid so far; only a hint takes notice of it.

    >>> Chain.parse("1-2 3-2", start=1).check([(1, 2), (2, 3)])
    """

    name = "chain"
    grades = 3, 5
    _grammar = HandGrammar("line laid", "start ring", engine="start", station="start", hub="start")

    tiles: tuple[Tile, ...]
    start: int | None = field(default=None, kw_only=True)
    ring: bool = field(default=False, kw_only=True)
    line: Line = field(default=(), kw_only=True)

    class Options(TypedDict, total=False):
        top: int | None
        start: int | None
        ring: bool

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", as_tiles(self.tiles))
        if self.start is not None:
            object.__setattr__(self, "start", in_range("the start", self.start, 0, MAX_NUMBER))
        if self.line != ():
            self._store_line()

    def __str__(self) -> str:
        lines = [spell(self.tiles) or "tiles:"]
        if self.ring:
            lines.append("ring: yes")
        if self.start is not None:
            lines.append(f"start: {self.start}")
        return "\n".join(lines + self._laid_lines())

    def check(self, line: Halves | HasSolution[Halves], /, *, whole: bool = True) -> None:
        """Raise IllegalSolution unless the line solves the puzzle. Without `whole`, it may leave
        tiles over."""
        self._checked(solution_in(line), whole=whole)

    def _pool(self) -> tuple[Tile, ...]:
        return self.tiles

    def _start(self) -> int | None:
        return self.start

    def _checked(self, line: Halves, is_typed: bool = False, whole: bool = True) -> Line:
        line = check_line(line, self.tiles, whole, is_typed, self.start)
        if line and self.start not in (None, line[0].left):
            raise IllegalSolution(f"the line starts from {line[0].left}, not {self.start}")
        if line and self.ring and line[0].left != line[-1].right:
            raise IllegalSolution(f"the ends {line[0].left} and {line[-1].right} close no ring")
        return line

    def _judge_line(self, line: Halves, is_typed: bool, claims: Claims) -> str:
        may_leave = claims.has("left") or claims.has("unplayed")  # as `longest` says
        line = self._checked(line, is_typed, whole=not may_leave)
        left = Counter(self.tiles) - Counter(turned.tile for turned in line)
        for key in "left", "unplayed":
            check_tiles_under(key, claims, left.elements(), "left over")
        for key, value in (("tiles", len(line)), ("pips", sum(map(sum, line)))):
            if claims.record.get(key, value) != value:
                raise IllegalSolution(
                    f"the line has {value} {key}, not {quote(claims.record[key])}"
                )
            claims.tick(key)
        shape = "ring" if self.ring else "line"
        found = f"the {shape} joins up and uses {len(line):,} of {plural(len(self.tiles), 'tile')}"
        if claims.status == "unknown" and may_leave:  # only the best line so far
            claims.tick("status")
        elif claims.status == "solved" and left:
            with suppress(OutOfSteps):
                found += f"; {self._check_longest(line, claims.steps)}"
                claims.tick("status")
            if "status" in claims.unchecked:
                found += "; a longer one may exist"
        else:
            claims.expect("status", "solved")
        return found

    def _has_line(self, steps: Steps) -> bool:
        return not self.tiles or any(
            self.start in (None, a, b) and (a == b or not self.ring)
            for a, b in possible_ends(self.tiles)
        )

    def _candidates(self, steps: Steps) -> Iterator[Line]:
        return (line for line in super()._candidates(steps) if len(line) == len(self.tiles))

    def _check_longest(self, line: Line, steps: Steps) -> str:
        """Say in what way the line is the longest. An answer does not hold what was asked for, so
        the line may be best by tiles or by pips, and among those that don't end in a double."""

        def ends_in_double(each: Line) -> bool:
            return bool(each) and each[-1].tile.is_double

        def sizes(each: Line) -> dict[str, tuple[int, int]]:
            pips = sum(map(sum, each))
            return {"tiles": (len(each), pips), "pips": (pips, len(each))}

        own = sizes(line)
        among_all, among_rivals = set(own), set(own)
        for other in every_line(self.tiles, self.start, steps):
            if self.ring and other and other[0].left != other[-1].right:
                continue
            beaten = {measure for measure, size in sizes(other).items() if size > own[measure]}
            among_all -= beaten
            if ends_in_double(line) or not ends_in_double(other):
                among_rivals -= beaten
            if not among_rivals:
                raise IllegalSolution(f"the line is not the longest: {spell(other)} beats it")
        measures = " or ".join(sorted(among_all or among_rivals, reverse=True))
        return f"none {'' if among_all else 'without a double at its end '}has more {measures}"

    @classmethod
    def _from_hand(
        cls, hand: Sheet, top: int | None = None, start: int | None = None, ring: bool = False
    ) -> tuple[Self, JsonObject]:
        if ROW not in hand.sizes:
            raise InputError("expected the tiles that the line should use")
        ring = bool(hand.setting("ring", ring or None, yes_or_no=True))
        tiles, line = read_hand(hand, top), laid_in(hand)
        return cls(tiles, start=hand.setting("start", start), ring=ring, line=line), claim_in(hand)
