"""The value of each move with all hands open: by the compiled core for the games with a line, and
through the positions' own moves for the others."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from itertools import combinations

from dominolab.engine.analysis.core.lowering import Compiled
from dominolab.engine.kinds.concentration import ConcentrationPosition, Show
from dominolab.engine.line.moves import Lay
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.position import Move, Position
from dominolab.search import Deadline

_MAX_REMEMBERED = 300_000  # positions, of about a kilobyte each
_INFINITE = 10**9


def advantage(position: Position, seat: int) -> int:
    """Return the seat's points less those of its best opponent. Penalties count against."""
    sign = -1 if position.rules.prize == "penalty" else 1
    others = (
        s
        for s, side in zip(position.scores, position.sides, strict=True)
        if side != position.sides[seat]
    )
    return sign * position.scores[seat] - max((sign * score for score in others), default=0)


def worth_trying(position: Position) -> list[Move]:
    """Return the moves that a search needs to look at, the most promising first."""
    if isinstance(position, ConcentrationPosition):  # with the tiles open, any pair will do
        pairs = combinations(filter(None, position.stock), 2)
        return [next(Show(a, b) for a, b in pairs if a.pips + b.pips == 2 * position.rules.top)]
    moves = position.legal_moves()
    if isinstance(position, LinePosition):
        moves.sort(key=lambda move: -move.tile.pips if isinstance(move, Lay) else 1)
    return moves


class Search(ABC):
    """Minimax for one seat's side against all the others, on its `advantage` at the end. One
    search serves the positions of one round."""

    seat: int

    @staticmethod
    def of(like: Position, seat: int, deadline: Deadline) -> "Search":
        if isinstance(like, LinePosition):
            return _LineSearch(like, seat, deadline)
        return PlainSearch(seat, deadline)

    @abstractmethod
    def values(self, position: Position) -> dict[Move, int]:
        """Return the exact value of each legal move."""

    @abstractmethod
    def guesses(self, position: Position) -> Iterator[Move]:
        """Yield ever better guesses at the best move, for when `values` runs out of time."""

    def best(self, position: Position, values: dict[Move, int]) -> Move:
        """Return the mover's best move. Among equals, prefer one that a search would try first,
        so that a line of best play reaches the end of the round."""
        moves = [*worth_trying(position), *values]
        return (max if self.is_friend(position) else min)(moves, key=values.__getitem__)

    def keeping(self, position: Position, value: int) -> Move:
        """Return the `best` move of a position whose value is known."""
        return self.best(position, self.values(position))

    def is_friend(self, position: Position) -> bool:
        return position.sides[position.player] == position.sides[self.seat]


class _LineSearch(Search):
    def __init__(self, like: LinePosition, seat: int, deadline: Deadline) -> None:
        self.seat, self._deadline, self._compiled = seat, deadline, Compiled.of(like)
        self._search = self._compiled.kernel.Search(self._compiled.core, seat, deadline)

    def values(self, position: Position) -> dict[Move, int]:
        assert isinstance(position, LinePosition)
        self._deadline.check()
        moment = self._compiled.moment(position)
        values = dict(zip(moment.moves(), self._search.values(moment) or (), strict=True))
        return {move: values[each] for each, move in self._compiled.legal_moves(position).items()}

    def keeping(self, position: Position, value: int) -> Move:
        assert isinstance(position, LinePosition)
        moment, legal = self._compiled.moment(position), self._compiled.legal_moves(position)
        index = {legal[each]: at for at, each in enumerate(moment.moves())}
        moves = worth_trying(position)
        return next(move for move in moves if self._search.keeps(moment, index[move], value))

    def guesses(self, position: Position) -> Iterator[Move]:
        """Yield the move that does best in a few random rounds from here."""
        assert isinstance(position, LinePosition)
        moment = self._compiled.moment(position)
        yield self._compiled.legal_moves(position)[moment.best_guess()]


class PlainSearch(Search):
    def __init__(self, seat: int, deadline: Deadline) -> None:
        self.seat, self._deadline = seat, deadline
        self._known: dict[Hashable, tuple[int, int]] = {}
        self._guesses = 0  # how often a line has been cut short

    def values(self, position: Position) -> dict[Move, int]:
        return self._values(position, _INFINITE)

    def guesses(self, position: Position) -> Iterator[Move]:
        for depth in 1, 2, 4, 7, 11:
            yield self.best(position, self._values(position, depth))

    def _values(self, position: Position, depth: int) -> dict[Move, int]:
        moves = position.legal_moves()
        return {m: self._value(position.play(m), depth - 1, -_INFINITE, _INFINITE) for m in moves}

    def _value(self, position: Position, depth: int, alpha: int, beta: int) -> int:
        self._deadline.check()
        if position.result or not depth:
            if not position.result:
                self._guesses += 1
            return advantage(position, self.seat)
        key = position._key()
        low, high = self._known.get(key, (-_INFINITE, _INFINITE))
        if low >= beta or low == high or high <= alpha:
            return high if high <= alpha else low
        alpha, beta, before = max(alpha, low), min(beta, high), self._guesses
        friend, floor, ceiling = self.is_friend(position), alpha, beta
        best = -_INFINITE if friend else _INFINITE
        for move in worth_trying(position):
            value = self._value(position.play(move), depth - 1, floor, ceiling)
            if friend:
                best, floor = max(best, value), max(floor, value)
            else:
                best, ceiling = min(best, value), min(ceiling, value)
            if floor >= ceiling:
                break
        if self._guesses == before:
            if len(self._known) >= _MAX_REMEMBERED:
                self._known.clear()
            self._known[key] = best if best > alpha else low, best if best < beta else high
        return best
