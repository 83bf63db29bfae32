"""Playing with tiles that are all free to be laid in one line: Chain, Speed and Prophet."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from dominolab.arguments import check_type
from dominolab.errors import IllegalSolution, InputError
from dominolab.lines import extend
from dominolab.puzzles.base import Puzzle, passes
from dominolab.puzzles.lines.checks import check_line
from dominolab.puzzles.lines.moves import Move, fault_at_ends, read_typed_move, with_end
from dominolab.tiles import Line, Tile, Turned, ends_of, spell


class LinePuzzle(Puzzle):
    """Some tiles, and the `line` laid so far from them."""

    line: Line

    @abstractmethod
    def check(self, line: Iterable[tuple[int, int]], /) -> None: ...

    @property
    def left(self) -> tuple[Tile, ...]:
        """The tiles that are not in the line yet."""
        laid = Counter(turned.tile for turned in self.line)
        return tuple((Counter(self._pool()) - laid).elements())

    @property
    def open_ends(self) -> tuple[int, ...]:
        """The numbers that a tile may join. A line with a fixed start grows only to the right."""
        if (start := self._start()) is None:
            return ends_of(self.line)
        return (self.line[-1].right if self.line else start,)

    @property
    def is_over(self) -> bool:
        """Whether the line solves the puzzle."""
        return passes(self.check, self.line)

    def legal_moves(self) -> list[Move]:
        """Return each tile that is left with each end that it may join."""
        ends = self.open_ends
        moves = [
            Move(tile, on)
            for tile in dict.fromkeys(self.left)
            for on in (sorted(set(tile) & set(ends)) if ends else [None])
        ]
        return [move for move in moves if not self._broken_rule(move)]

    def read_move(self, text: str, /) -> Move:
        """Return the legal move meant by a tile, with `on N`, `left` or `right` if it needs one."""
        return self._legal(read_typed_move(text, ends_of(self.line)))

    def play(self, move: Move, /) -> Self:
        """Return the position after a move, or raise IllegalSolution."""
        check_type("the move", move, Move)
        tile, on, _ = self._legal(move)
        if on is not None and not self.line:
            return self._with_line((Turned(on, tile.other(on)),))
        return self._with_line(extend(self.line, tile, on))

    @abstractmethod
    def _pool(self) -> Sequence[Tile]:
        """Return all the tiles that the line may use."""

    @abstractmethod
    def _with_line(self, line: Line) -> Self: ...

    def _start(self) -> int | None:
        """Return the number that the line must start from, if there is one."""
        return None

    def _broken_rule(self, move: Move) -> str | None:
        """Say why the puzzle forbids a move whose tile does match its end."""
        return None

    def _legal(self, move: Move) -> Move:
        """Return a move in the form that `legal_moves` gives, or raise IllegalSolution."""
        tile, left = Tile.of(*move.tile), self.left
        if tile not in left:
            cause = "has already been laid" if tile in self._pool() else "is not one of the tiles"
            raise IllegalSolution(f"{tile} {cause}")
        if move.row is not None:
            raise IllegalSolution("the tiles are not in rows")
        if fault := fault_at_ends(tile, move.on, self.open_ends):
            raise IllegalSolution(fault)
        move = with_end(Move(tile, move.on), self.open_ends, is_last=len(left) == 1)
        if fault := self._broken_rule(move):
            raise IllegalSolution(fault)
        return move

    def _store_line(self) -> None:
        """Finish construction: check the line so far, and store it with its tiles turned."""
        try:
            line = check_line(self.line, self._pool(), whole=False, turn=True, start=self._start())
        except IllegalSolution as fault:
            raise InputError(f"in the line so far, {fault}") from None
        if line and self._start() not in (None, line[0].left):
            raise InputError(f"the line so far starts from {line[0].left}, not {self._start()}")
        object.__setattr__(self, "line", line)

    def _laid_lines(self) -> list[str]:
        """Return the `laid:` line of the puzzle's text, if any tile has been laid."""
        return [f"laid: {spell(self.line)}"] if self.line else []
