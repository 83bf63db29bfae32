"""Reading a Pips puzzle from a screenshot.

The badges give the `lattice`, whose tinted squares are the `cells`. The `tray` must have a tile for
every two of them. The `badges` are read as ranked guesses, and `rules` chooses among those.
"""

import time
from collections.abc import Callable, Iterable, Sequence

from dominolab.errors import InputError, SearchLimit, plural
from dominolab.puzzles.tilings.board import Board, Cell, cell_name
from dominolab.puzzles.tilings.pips import Pips
from dominolab.puzzles.tilings.regions import Region
from dominolab.solvers.pips import solutions
from dominolab.tiles import Tile
from dominolab.vision import Found, NothingFound, Pixels, Point, Reading
from dominolab.vision.glyphs import Likeness
from dominolab.vision.pips.badges import has_badge, rule_guesses
from dominolab.vision.pips.cells import find_cells, find_regions, has_tile
from dominolab.vision.pips.lattice import BADGE, Array, Lattice, find_lattice, resized
from dominolab.vision.pips.rules import choose
from dominolab.vision.pips.tray import TrayTile, find_tiles

_MOST_PIXELS = 4_000_000  # a larger picture is shrunk first
_SEARCH_SECONDS = 0.8  # for all the readings that are tried
_NO_PUZZLE = "found no Pips board in the picture"
_CLEAR = "press Clear in the game and take the screenshot again"
_STEPS = (0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)
_RULE_OF_SIGN = {"=": "equals", "≠": "unequal", "<": "less", ">": "greater"}


def read(pixels: Pixels) -> Reading:
    """Read the board, its rules and the tray. Raise InputError if the picture has no board, if
    tiles lie on it, or if the tray does not fit it."""
    height, width = pixels.shape[:2]
    if min(height, width) < 40:
        raise NothingFound(_NO_PUZZLE)
    if (scale := (_MOST_PIXELS / (height * width)) ** 0.5) < 1:
        pixels = resized(pixels, round(width * scale), round(height * scale))
    lattice, colours, tray = _board_and_tray(pixels)
    badged = {cell for cell in colours if has_badge(pixels, lattice, cell, colours[cell])}
    groups, unclear = find_regions(pixels, lattice, colours, badged)
    regions = {cell: group for group in groups for cell in badged.intersection(group)}
    badges = [
        rule_guesses(pixels, lattice, cell, len(group)) or [Likeness("=", 0)]
        for cell, group in regions.items()
    ]
    board, tiles = Board(tuple(sorted(colours))), tuple(Tile.of(*each.halves) for each in tray)

    def puzzle(rules: Sequence[str]) -> Pips:
        return Pips(board, tuple(map(_region, regions.values(), rules)), tiles)

    solvable = _timed_search(puzzle)
    choices = choose(badges, solvable)
    found = []
    for (cell, group), (text, doubt, others) in zip(regions.items(), choices, strict=True):
        if cell != group[-1] or unclear.intersection(group):
            doubt = "the border of its region is unclear"
        place, outline = f"the rule at {cell_name(group[-1])}", _diamond(pixels, lattice, cell)
        text, others = _region(group, text).sign, tuple(_region(group, k).sign for k in others)
        found.append(Found(text, place, outline, cell=group[-1], doubt=doubt, others=others))
    found += [_found_tile(pixels, index, each) for index, each in enumerate(tray)]
    warnings = [
        f"the coloured region at {cell_name(group[-1])} shows no badge, and is read as free cells"
        for group in groups
        if badged.isdisjoint(group)
    ]
    rules = [choice.text for choice in choices]
    if (has_solution := solvable(rules)) is None:  # the other readings took all the time
        has_solution = _timed_search(puzzle)(rules)
    if has_solution is None:
        warnings.append("there was no time to check that the puzzle as read has a solution")
    elif not has_solution:
        warnings.append("the puzzle as read has no solution, so something is probably misread")
    return Reading(str(puzzle(rules)), tuple(found), tuple(warnings))


def _board_and_tray(pixels: Pixels) -> tuple[Lattice, dict[Cell, Array], list[TrayTile]]:
    """Return the lattice, the colour of each cell and the tiles, if these fit each other."""
    if not (located := find_lattice(pixels)):
        raise NothingFound(_NO_PUZZLE)
    lattice, seeds = located
    colours = find_cells(pixels, lattice, seeds)
    cells = {*seeds, *colours}
    tray = find_tiles(pixels, lattice, cells)
    tray_top = min((each.box.top for each in tray), default=len(pixels))
    for row, column in {(r + down, c + across) for r, c in cells for down, across in _STEPS}:
        above_tray = lattice.corner(row + 1, column)[1] < tray_top
        if above_tray and has_tile(pixels, lattice, (row, column)):
            raise InputError(f"tiles are already on the board: {_CLEAR}")
    if len(colours) < 2 or not (tray or (len(seeds) > 1 and colours.keys() >= set(seeds))):
        raise NothingFound(_NO_PUZZLE)
    if len(colours) != 2 * len(tray):
        raise InputError(
            f"found {plural(len(colours), 'cell')} but {plural(len(tray), 'tile')} in the picture: "
            f"it must show the whole board and the whole tray; if tiles are on the board, {_CLEAR}"
        )
    top, left = map(min, zip(*colours, strict=True))
    colours = {(row - top, column - left): each for (row, column), each in colours.items()}
    return Lattice(*lattice.corner(top, left), lattice.pitch), colours, tray


def _region(cells: Sequence[Cell], rule: str) -> Region:
    target = rule.lstrip("=≠<>")
    return Region(tuple(cells), _RULE_OF_SIGN.get(rule[0], "sum"), int(target) if target else None)


def _timed_search(
    puzzle: Callable[[Sequence[str]], Pips],
) -> Callable[[Sequence[str]], bool | None]:
    """Return a function that says whether rules have a solution, or None once time is up."""
    end = time.monotonic() + _SEARCH_SECONDS
    known: dict[tuple[str, ...], bool | None] = {}

    def solvable(rules: Sequence[str]) -> bool | None:
        key, left = tuple(rules), end - time.monotonic()
        if key not in known and left > 0:
            try:
                known[key] = any(solutions(puzzle(rules), timeout=left / 2))
            except SearchLimit:
                known[key] = None
        return known.get(key)

    return solvable


def _shares(pixels: Pixels, points: Iterable[tuple[float, float]]) -> tuple[Point, ...]:
    height, width = pixels.shape[:2]
    return tuple((min(max(x / width, 0), 1), min(max(y / height, 0), 1)) for x, y in points)


def _diamond(pixels: Pixels, lattice: Lattice, cell: Cell) -> tuple[Point, ...]:
    tips = (-BADGE, 0), (0, BADGE), (BADGE, 0), (0, -BADGE)
    row, column = cell[0] + 1, cell[1] + 1
    return _shares(pixels, (lattice.corner(row + down, column + across) for down, across in tips))


def _found_tile(pixels: Pixels, index: int, tile: TrayTile) -> Found:
    left, top, width, height = tile.box
    right, bottom = left + width, top + height
    outline = _shares(pixels, [(left, top), (right, top), (right, bottom), (left, bottom)])
    doubt = None if tile.clear else "its pips are hard to count"
    return Found(
        "{}-{}".format(*tile.halves), f"tile {index + 1}", outline, index=index, doubt=doubt
    )
