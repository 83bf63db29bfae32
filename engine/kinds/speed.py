"""Speed as a game: the engine judges each claim and keeps the score."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

from dominolab.engine.position import Move, Pile, PositionOf, read_words
from dominolab.errors import IllegalSolution, InputError
from dominolab.lines import straighten
from dominolab.notation import parse_turned
from dominolab.puzzles.lines.speed import Speed
from dominolab.tiles import Line, Tile, Turned, spell


class Claim(NamedTuple):
    """A seat's line for the double that is shown."""

    seat: int
    line: Line

    @property
    def tile(self) -> None:
        return None

    def __str__(self) -> str:
        return f"seat {self.seat} lays {spell(self.line)}"


@cache
def _shortest(double: int, top: int, twice: bool) -> Line:
    """Return the first of the shortest valid lines from the whole set, or () if it has none."""
    length = max(3, Speed.default(double, top=top, twice=twice).least)

    def finished(line: Line, end: int) -> Line:
        if len(line) == length:
            return line
        is_last, used = len(line) == length - 1, {turned.tile for turned in line}
        for number in range(top + 1):
            is_free = number != end and Tile.of(end, number) not in used
            fits = is_free and (number == double) == is_last
            if fits and (whole := finished((*line, Turned(end, number)), number)):
                return whole
        return ()

    return finished((), double)


@dataclass(frozen=True, kw_only=True)
class SpeedPosition(PositionOf[Claim, None]):
    """The doubles are shown in the order of the stock. Everyone plays at once, and valid lines are
    countless, so `legal_moves` has one shortest line for each seat; `play` takes any valid one."""

    _move_types = (Claim,)

    won: tuple[Tile, ...] = ()

    @property
    def shown(self) -> list[int]:
        """The number that is shown, or those that may be, if the order is not known."""
        doubles = self._face_up(self.player) or self.unseen()
        return [tile.low for tile in doubles if tile and tile.is_double]

    def laid(self) -> tuple[Tile, ...]:
        return self.won

    def _face_up(self, seat: int) -> Pile:
        return tuple(tile for tile in self.stock if tile and tile.is_double)[:1]

    def _begin(self) -> Self:
        if not self._options:
            raise InputError("this set is too small for any line of Speed")
        return self

    def _list_moves(self) -> dict[Claim, None]:
        lines = [_shortest(double, self.rules.top, self.rules.twice) for double in self.shown]
        return {
            Claim(seat, line): None for seat in range(len(self.hands)) for line in lines if line
        }

    def _interpret(self, text: str) -> tuple[Claim, None]:
        example = self.names.told("'seat 1 lays 3-1 1-2 2-3'")
        text = text if text.startswith("seat ") else self.names.written(text)
        seat, tiles = read_words(text, r"seat (N)(?: lays)?((?: T)+)", example)
        if int(seat) >= len(self.hands):
            raise IllegalSolution(f"there is no seat {seat}")
        line = parse_turned(tiles)
        if line[0].left == line[-1].right and (line[0].left,) * 2 in self.won:
            raise IllegalSolution(f"the double {line[0].left} has already been won")
        double = line[0].left if line[0].left in self.shown else self.shown[0]
        puzzle = Speed.default(double, top=self.rules.top, twice=self.rules.twice)
        joined = straighten(line, double)  # a tile may be typed backwards
        claim = Claim(int(seat), (*joined, *line[len(joined) :]))
        try:
            puzzle.check(claim.line)
        except IllegalSolution as fault:
            raise IllegalSolution(fault.cause, seat=claim.seat, tiles=fault.tiles) from None
        return claim, None

    def _may_move(self, seat: int) -> bool:
        return True

    def _seat_of(self, move: Move) -> int:
        return self._find(move)[0].seat

    def _after(self, claim: Claim, how: None) -> Self:
        number = claim.line[0].left
        double = Tile(number, number)
        at = self.stock.index(double if double in self.stock else None)
        now = self._with(stock=self.stock[:at] + self.stock[at + 1 :], won=(*self.won, double))
        now = now._scored(claim.seat, 3 if number <= 3 else 4 if number <= 6 else 5)
        return now if now._options else now._ended_on_points("no double is left to win")
