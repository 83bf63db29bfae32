"""Pips in the browser."""

from collections.abc import Iterator, Sequence

from dominolab.app.play.scene import Breach
from dominolab.app.tilings import board_figures as boards
from dominolab.app.tilings import screen_board
from dominolab.app.tilings.gestures import board_in_play, breach, breaches_of
from dominolab.app.tilings.pips.figures import progress, signs_of
from dominolab.drawing.shapes import Figure
from dominolab.errors import listing
from dominolab.puzzles.tilings.pips import Pips
from dominolab.puzzles.tilings.regions import RULES, Region


@board_in_play.register
def _board(puzzle: Pips) -> Figure:
    board, regions = puzzle.board, [region.cells for region in puzzle.regions]
    badges = (
        part
        for region, hue in zip(puzzle.regions, screen_board.hues(regions), strict=True)
        for cells, text in signs_of(puzzle, region)
        for part in screen_board.badge(board, cells, text, f"var(--hue-{hue})")
    )
    tiles = progress(puzzle, inset=screen_board.INSET, foot=1 - screen_board.BADGE_RISE)
    figure = boards.on_board(board, screen_board.ground(board, regions), tiles, badges)
    return figure._replace(height=figure.height + screen_board.OVERHANG)


@breaches_of.register
def _breaches(puzzle: Pips) -> Iterator[Breach]:
    for region in puzzle.regions:
        shown = [puzzle.numbers[cell] for cell in region.cells if cell in puzzle.numbers]
        if _is_broken(region, shown):
            must = RULES[region.rule].words.format(region.target)
            found = f"show {listing(shown)}" if region.target is None else f"make {sum(shown)}"
            yield breach(f"These must {must}, but they {found}.", region.cells)


def _is_broken(region: Region, shown: Sequence[int]) -> bool:
    """Tell whether a rule fails whatever comes into the region's empty cells."""
    if not shown or RULES[region.rule].holds(shown, region.target or 0):
        return False
    may_grow = region.rule in ("sum", "greater") and sum(shown) <= (region.target or 0)
    return len(shown) == len(region.cells) or not may_grow
