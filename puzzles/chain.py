"""Chains: any tiles, repeats allowed, to be laid in one line or ring."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Self

from dominolab.errors import IllegalSolution, InputError, plural, quote, settle
from dominolab.puzzles.base import Entry, Puzzle, entries
from dominolab.puzzles.hands import HandText, read_hands, settle_tiles
from dominolab.puzzles.line_checks import check_left, check_line, claimed_line
from dominolab.records import Record
from dominolab.streams import Text
from dominolab.tiles import MAX_NUMBER, Line, Tile, spell


@dataclass(frozen=True)
class Chain(Puzzle):
    """A hand. Its line may have to `start` from a number, or to close into a `ring`.

    >>> Chain.parse("1-2 3-2", start=1).check([(1, 2), (2, 3)])
    """

    name = "chain"

    tiles: tuple[Tile, ...]
    start: int | None = field(default=None, kw_only=True)
    ring: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", settle_tiles(self.tiles))
        if self.start is not None:
            settle(self, "start", "the start", 0, MAX_NUMBER)

    def __str__(self) -> str:
        lines = [spell(self.tiles) or "tiles:", *["ring: yes"] * self.ring]
        return "\n".join(lines + [f"start: {self.start}"] * (self.start is not None))

    def check(self, line: Iterable[tuple[int, int]], /, *, whole: bool = True) -> None:
        """Without `whole`, the line may leave tiles over."""
        self._check_ends(check_line(line, self.tiles, whole))

    def _check_ends(self, line: Line) -> None:
        if line and self.start not in (None, line[0].left):
            raise IllegalSolution(f"the line starts from {line[0].left}, not {self.start}")
        if line and self.ring and line[0].left != line[-1].right:
            raise IllegalSolution(f"the ends {line[0].left} and {line[-1].right} close no ring")

    def _judge(self, record: Record) -> str:
        claim, typed = claimed_line(record)
        line = check_line(claim, self.tiles, "left" not in record, typed, self.start)
        check_left(record, (Counter(self.tiles) - Counter(t.tile for t in line)).elements())
        self._check_ends(line)
        for key, value in (("tiles", len(line)), ("pips", sum(map(sum, line)))):
            if record.get(key, value) != value:
                raise IllegalSolution(f"the line has {value} {key}, not {quote(record[key])}")
        shape = "ring" if self.ring else "line"
        return f"the {shape} joins up and uses {len(line):,} of {plural(len(self.tiles), 'tile')}"

    @classmethod
    def _read_text(cls, text: Text, **options: Any) -> Iterator[Entry[Self] | InputError]:
        return entries(read_hands(text), lambda hand: cls._from_hand(hand, **options))

    @classmethod
    def _from_hand(
        cls, hand: HandText, top: int | None = None, start: int | None = None, ring: bool = False
    ) -> tuple[Self, Record]:
        hand.check_labels(("start", "ring", "line"))
        if "tiles" not in hand.fields:
            raise InputError("expected the tiles that the line should use")
        ring = bool(hand.setting("ring", ring or None, yes_or_no=True))
        return cls(hand.tiles(top), start=hand.setting("start", start), ring=ring), hand.claim()
