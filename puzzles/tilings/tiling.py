"""Playing on a board: what Dominosa, Pips and Squared share.

A move is illegal only if it can't be made with real tiles and a pencil. A tile that breaks one of
the puzzle's rules may be laid; the puzzle is then not over until it has been lifted again.
"""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Self, get_args

from dominolab.arguments import check_type
from dominolab.errors import IllegalSolution, InputError, Refusal, quote
from dominolab.puzzles.base import Puzzle, passes
from dominolab.puzzles.text.grammar import Piece
from dominolab.puzzles.tilings.board import Board, Cell, Domino, Layout, cell_name, domino_name
from dominolab.puzzles.tilings.moves import (
    BoardMove,
    Erase,
    Lay,
    Lift,
    Mark,
    NumberMove,
    PairMove,
    Restore,
    RuleOut,
    Strike,
    Unstrike,
    Write,
    parse_board_move,
)


class Tiling(Puzzle):
    """A board with the tiles `placed` on it so far, and the player's pencil `marks`.
    Solvers and checkers keep the placed tiles where they are, and take no notice of the marks."""

    board: Board
    placed: tuple[Domino, ...]
    marks: frozenset[Mark]

    @property
    @abstractmethod
    def shown(self) -> Mapping[Cell, int]:
        """The number in each cell that has one so far."""

    @abstractmethod
    def check(self, layout: Layout, /) -> None: ...

    @property
    def struck(self) -> list[Domino]:
        """The pairs of cells that are marked as not being one tile."""
        return sorted(mark.domino for mark in self.marks if isinstance(mark, Strike))

    @property
    def ruled_out(self) -> list[tuple[Cell, int]]:
        """Each cell and number that is marked as impossible."""
        return sorted((mark.cell, mark.number) for mark in self.marks if isinstance(mark, RuleOut))

    @property
    def is_over(self) -> bool:
        """Whether the tiles on the board solve the puzzle."""
        cells, shown = self.board.cells, self.shown
        if 2 * len(self.placed) < len(cells) or len(shown) < len(cells):
            return False
        layout = Layout(self.board.grid(shown[cell] for cell in cells), self.placed)
        return passes(self.check, layout)

    def legal_moves(self) -> list[BoardMove]:
        """Return every move that can be made now, good or bad, with the tiles to lay first."""
        cells, covered = self.board.cells, {cell for domino in self.placed for cell in domino}
        places = [(cells[a], cells[b]) for a, b in self.board.pairs()]
        moves = list(self._own_moves([place for place in places if covered.isdisjoint(place)]))
        moves += [Lift(first) for first, _ in self.placed]
        for place in sorted(set(places) - set(self.placed)):
            moves.append(Unstrike(place) if Strike(place) in self.marks else Strike(place))
        for cell in dict.fromkeys(map(self._marked_at, cells)):
            for number in self._numbers_to_mark():
                mark = RuleOut(cell, number)
                moves.append(Restore(cell, number) if mark in self.marks else mark)
        return moves

    def read_move(self, text: str, /) -> BoardMove:
        """Return the legal move that a player means by text such as `3-6 at r1c1 r1c2`."""
        return self._legal(parse_board_move(text))

    def play(self, move: BoardMove, /) -> Self:
        """Return the position after a move, or raise IllegalSolution."""
        check_type("the move", move, *get_args(BoardMove))
        move = self._legal(move)
        placed, marks = set(self.placed), set(self.marks)
        match move:
            case Lay(domino):
                placed.add(domino)
                marks.discard(Strike(domino))
            case Lift(cell):
                placed.remove(self._tile_at(cell))
            case Strike() | RuleOut():
                marks.add(move)
            case Unstrike(domino):
                marks.remove(Strike(domino))
            case Restore(cell, number):
                marks.remove(RuleOut(cell, number))
        return self._after(move, tuple(placed), frozenset(marks))

    @abstractmethod
    def _own_moves(self, free: list[Domino]) -> Iterator[BoardMove]:
        """Yield each way to lay a tile on one of the `free` places, and any Write or Erase."""

    @abstractmethod
    def _legal_numbers(self, lay: Lay) -> tuple[int, int] | None:
        """Return the numbers of a tile laid on two free cells, or raise IllegalSolution."""

    @abstractmethod
    def _after(self, move: BoardMove, placed: tuple[Domino, ...], marks: frozenset[Mark]) -> Self:
        """Return a copy with these tiles and marks, and with any numbers that the move changes."""

    def _numbers_to_mark(self) -> Collection[int]:
        """Return the numbers that a player can rule out of a cell."""
        return ()

    def _marked_at(self, cell: Cell) -> Cell:
        """Return the cell under which the number and marks of this one are kept."""
        return cell

    def _check_writing(self, move: Write | Erase) -> None:
        raise IllegalSolution(f"numbers are not written or erased in {self.name.title()}")

    def _legal(self, move: BoardMove) -> BoardMove:
        """Return a move in the form that `legal_moves` gives, or raise IllegalSolution."""
        move = self._on_board(move)
        match move:
            case Lay(domino):
                for first, second in self.placed:
                    if first in domino or second in domino:
                        other = domino_name((first, second))
                        raise IllegalSolution(f"the tile at {other} is in the way: lift it first")
                return Lay(domino, self._legal_numbers(move))
            case Lift(cell):
                return Lift(self._tile_at(cell)[0])
            case Write() | Erase():
                self._check_writing(move)
            case Strike(domino) if domino in self.placed:
                raise IllegalSolution(f"a tile lies at {domino_name(domino)}: lift it first")
            case Strike() | RuleOut() if move in self.marks:
                raise IllegalSolution(f"'{move}' is already marked")
            case Unstrike(domino) if Strike(domino) not in self.marks:
                raise IllegalSolution(f"{domino_name(domino)} has not been struck out")
            case Restore(cell, number) if RuleOut(cell, number) not in self.marks:
                raise IllegalSolution(f"{number} has not been ruled out at {cell_name(cell)}")
        return move

    def _on_board(self, move: BoardMove) -> BoardMove:
        """Check a move's cells and number. Return it at the cell where its mark would be kept."""
        if isinstance(move, Lay | PairMove):
            self.board.check_placed([move.domino])
            return move
        if move.cell not in self.board.index:
            raise IllegalSolution(f"{cell_name(move.cell)} is not on the board", cells=[move.cell])
        if isinstance(move, NumberMove):
            self._check_number(move.number)
        return move if isinstance(move, Lift) else replace(move, cell=self._marked_at(move.cell))

    def _check_number(self, number: int) -> None:
        if not (numbers := self._numbers_to_mark()):
            raise IllegalSolution(f"in {self.name.title()} every cell's number is given")
        if number not in numbers:
            raise IllegalSolution(f"no tile has a {number}")

    def _tile_at(self, cell: Cell) -> Domino:
        for domino in self.placed:
            if cell in domino:
                return domino
        raise IllegalSolution(f"no tile covers {cell_name(cell)}")

    def _store_marks(self) -> None:
        """Finish construction: check that the marks are on the board, and store them as a set."""
        try:
            object.__setattr__(self, "marks", frozenset(map(self._on_board, self.marks)))
        except IllegalSolution as fault:
            raise InputError(f"among the marks, {fault}") from None

    def _mark_lines(self, written: Iterable[Write] = ()) -> list[str]:
        """Return the `marks:` line of the puzzle's text, if there is anything to put on it."""
        marks = [*written, *map(Strike, self.struck), *(RuleOut(*each) for each in self.ruled_out)]
        return [f"marks: {', '.join(map(str, marks))}"] if marks else []

    def _with_marks(self, lines: Iterable[Piece]) -> Self:
        """Return the position after the pencil moves on the `marks:` lines of its text."""
        position = self
        for line in lines:
            try:
                for text in filter(str.strip, line.text.split(",")):
                    if not isinstance(move := parse_board_move(text), Strike | RuleOut | Write):
                        raise InputError(f"{quote(text.strip())} is not a pencil mark")
                    position = position.play(move)
            except Refusal as fault:
                reason = f"among the marks, {fault}"
                raise InputError(reason, line.place, cells=fault.cells) from None
        return position
