"""Making Pips boards: lay tiles, draw regions over them, and redraw those that leave a doubt."""

from collections.abc import Mapping
from random import Random

from dominolab.puzzles.board import Board, Cell, around
from dominolab.puzzles.pips import Pips
from dominolab.puzzles.regions import Region
from dominolab.search import Deadline
from dominolab.solvers.pips.kernel import search_for
from dominolab.tiles import Tile, full_set

# The tiles to choose from, the most rows and columns, and the fewest kinds of rule.
SIZES = {
    "easy": ((4, 4, 5), 5, 2),
    "medium": ((6, 7, 7, 8), 6, 3),
    "hard": ((11, 12, 12, 13), 8, 4),
}

_REGION_SIZES = (1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5)
_REDRAWS = 60
_ENOUGH = 40  # the most solutions that are counted when two drawings are compared


def attempt(difficulty: str, rng: Random, deadline: Deadline) -> Pips | None:
    """Return a board with exactly one solution, if this try gets there."""
    counts, side, kinds = SIZES[difficulty]
    tiles = rng.sample(full_set(), rng.choice(counts))
    numbers = _lay(tiles, side, rng)
    board, regions = Board(tuple(numbers)), _regions(set(numbers), numbers, rng)

    def solutions(drawn: list[Region]) -> list[tuple[bytes, bytes]]:
        return search_for(Pips(board, tuple(drawn), tuple(tiles)), deadline).find(_ENOUGH)

    found = solutions(regions)
    for _ in range(_REDRAWS):
        deadline.check()
        doubtful = [
            c for at, c in enumerate(board.cells) if any(n[at] != numbers[c] for _, n in found)
        ]
        if not doubtful:
            break
        cell = rng.choice(doubtful)
        touched = {cell, rng.choice(around(cell))} & numbers.keys()
        kept = [region for region in regions if touched.isdisjoint(region.cells)]
        loose = touched.union(*(region.cells for region in regions if region not in kept))
        redrawn = kept + _regions(loose, numbers, rng)
        if len(now := solutions(redrawn)) <= len(found):
            regions, found = redrawn, now
    given_away = sum(region.rule == "sum" and len(region.cells) == 1 for region in regions)
    if (
        len(found) > 1
        or len({region.rule for region in regions}) < kinds
        or 4 * given_away > len(numbers)
    ):
        return None
    return Pips(board, tuple(regions), tuple(rng.sample(tiles, len(tiles))))


def _lay(tiles: list[Tile], side: int, rng: Random) -> dict[Cell, int]:
    """Lay the tiles side by side within a square, and return each cell's number. Places where equal
    numbers touch are favoured, since `=` regions need them."""
    numbers = dict(zip([(0, 0), (0, 1)], tiles[0], strict=True))
    for tile in tiles[1:]:
        rows, columns = zip(*numbers, strict=True)
        down, across = (range(max(axis) - side + 1, min(axis) + side) for axis in (rows, columns))
        free = {(r, c) for r in down for c in across} - numbers.keys()
        ways = [
            (half == numbers[cell], a, b, half)
            for cell in numbers
            for a in around(cell)
            for b in around(a)
            for half in tile
            if a in free and b in free
        ]
        _, a, b, half = rng.choices(ways, [6 if way[0] else 1 for way in ways])[0]
        numbers |= {a: half, b: tile.other(half)}
    top, left = map(min, zip(*numbers, strict=True))
    return {(r - top, c - left): number for (r, c), number in numbers.items()}


def _regions(cells: set[Cell], numbers: Mapping[Cell, int], rng: Random) -> list[Region]:
    """Cut the cells into connected regions, each with a rule that the numbers keep, or none."""
    left, regions = set(cells), []
    while left:
        grown = [rng.choice(sorted(left))]
        alike, size = rng.random() < 0.5, rng.choice(_REGION_SIZES)
        left.remove(grown[0])
        while near := sorted(left.intersection(n for cell in grown for n in around(cell))):
            same = [cell for cell in near if numbers[cell] == numbers[grown[0]]]
            alike &= bool(same) or len(grown) > 1
            if not (same if alike else len(grown) < size):
                break
            grown.append(rng.choice(same if alike else near))
            left.remove(grown[-1])
        shown = [numbers[cell] for cell in grown]
        total, many = sum(shown), len(shown) > 1
        weights: dict[tuple[str, int | None], float] = {
            ("sum", total): 6 if many else 3,
            ("less", total + rng.randint(1, 2)): 2 if total < 3 * len(shown) else 0,
            ("greater", total - rng.randint(1, 2)): 2 if total > 3 * len(shown) else 0,
            ("equals", None): 24 if many and len(set(shown)) == 1 else 0,
            ("unequal", None): 2 if len(set(shown)) == len(shown) > 2 else 0,
            ("", None): 0 if many else 3,
        }
        rule, target = rng.choices(list(weights), list(weights.values()))[0]
        if rule:
            regions.append(Region(tuple(sorted(grown)), rule, target))
    return regions
