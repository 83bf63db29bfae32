"""The value of each move with all hands open: in general, and compiled where the rules allow."""

from collections.abc import Hashable, Iterator

from dominolab.engine.line.moves import Lay, Pass
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.position import Move, Position
from dominolab.engine.rules import Rules
from dominolab.search import Deadline

_MAX_REMEMBERED = 300_000  # positions, of about a kilobyte each
_INFINITE = 10**9

_BLOCK = Rules(draw="never")
_FREE_RULES = {"teams", "lead", "staircase", "reserve", "blocked", "prize", "target", "rounds"}


def advantage(position: Position, seat: int) -> int:
    """Return the seat's points less those of its best opponent. Penalties count against."""
    sign = -1 if position.rules.prize == "penalty" else 1
    others = (
        s
        for s, side in zip(position.scores, position.sides, strict=True)
        if side != position.sides[seat]
    )
    return sign * position.scores[seat] - max((sign * score for score in others), default=0)


def is_compiled(position: Position) -> bool:
    """Tell whether the kernel can search this game: plain Block, alone or in teams."""
    from dominolab.engine.line import _block as block

    rules = position.rules
    fixed = (rule.name for rule in rules.rule_fields() if rule.name not in _FREE_RULES)
    return (
        rules.kind == "line"
        and all(vars(rules)[name] == vars(_BLOCK)[name] for name in fixed)
        and rules.prize in ("others", "all")
        and rules.blocked != "no-doubles"
        and rules.top <= block.MAX_TOP
        and rules.players <= block.MAX_SEATS
    )


class Search:
    """Minimax for one seat's side against all the others, on its `advantage` at the end."""

    def __init__(
        self, like: Position, seat: int, deadline: Deadline, compiled: bool = True
    ) -> None:
        self.seat, self._deadline, self._kernel = seat, deadline, None
        self._known: dict[Hashable, tuple[int, int]] = {}
        self._guesses = 0  # how often a line has been cut short
        if compiled and is_compiled(like):
            from dominolab.engine.line import _block as block

            scoring = like.rules.blocked == "lowest-team", like.rules.prize == "all"
            bits = min(22, max(8, sum(map(len, like.hands)) * 5 // 9))
            self._kernel = block.Search(like.sides, seat, *scoring, bits, deadline)

    def values(self, position: Position) -> dict[Move, int]:
        """Return the exact value of each legal move."""
        if not self._kernel or not isinstance(position, LinePosition):
            return self._values(position, _INFINITE)
        found = self._kernel.values(
            position.hands, [e.number for e in position.table.ends], position.player
        )
        values: dict[Move, int] = {Lay(*key) if key else Pass(): found[key] for key in found}
        return values if position.table.links else {m: values[m] for m in position.legal_moves()}

    def estimates(self, position: Position) -> Iterator[tuple[dict[Move, int], bool]]:
        """Yield the values from ever deeper searches, and whether they are exact."""
        for depth in (1, 2, 4, 7, 11) if not self._kernel else (1,):
            before = self._guesses
            yield self._values(position, depth), self._guesses == before
        yield self.values(position), True

    def forget(self) -> None:
        """Drop the remembered values, before searching another deal of the same position."""
        self._known.clear()

    def is_friend(self, position: Position) -> bool:
        return position.sides[position.player] == position.sides[self.seat]

    def best(self, position: Position, values: dict[Move, int]) -> Move:
        """Return the mover's best move. Among equals, prefer one that a search would try first,
        so that a line of best play reaches the end of the round."""
        moves = [*position._worth_trying(), *values]
        return (max if self.is_friend(position) else min)(moves, key=values.__getitem__)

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
        for move in position._worth_trying():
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
