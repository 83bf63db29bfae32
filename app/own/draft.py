"""A draft is a puzzle as an editor holds it. It may be unfinished or wrong."""

from dataclasses import dataclass, field

from dominolab.puzzles.tilings.board import Cell

HOLE, BLANK = ".", "#"


@dataclass
class Pile:
    """Some tiles in order. `label` stands before them in the text; `size` is their usual number.

    On the table they may be lying or upright. In a directed pile it matters which way round they
    are. A pile of play is empty when the game is dealt.
    """

    title: str
    label: str = ""
    size: int | None = None
    tiles: list[tuple[int, int]] = field(default_factory=list)
    is_lying: bool = False
    is_directed: bool = False
    is_of_play: bool = False


@dataclass
class Draft:
    """Each cell of `grid` is a number, a region's letter, BLANK or HOLE. `rules` has each region's
    sign. `ends` may stand for the line. `rest` has the lines that no editor shows. A patience
    that is under way may have the order in which it was `dealt`."""

    top: int = 6
    grid: list[list[str]] = field(default_factory=list)
    rules: dict[str, str] = field(default_factory=dict)
    piles: list[Pile] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    rest: list[str] = field(default_factory=list)
    pawns: list[Cell] = field(default_factory=list)
    is_under_way: bool = False
    dealt: list[tuple[int, int]] = field(default_factory=list)

    @property
    def marks(self) -> dict[Cell, str]:
        """What each cell of the board shows."""
        every = (((r, c), mark) for r, row in enumerate(self.grid) for c, mark in enumerate(row))
        return {cell: mark for cell, mark in every if mark != HOLE}

    @property
    def corner(self) -> Cell:
        """The first row and column that have a cell. The text leaves out those before them."""
        cells = self.marks or [(0, 0)]
        return min(r for r, _ in cells), min(c for _, c in cells)

    @property
    def tiles(self) -> list[tuple[int, int]]:
        return [tile for pile in self.piles for tile in pile.tiles]
