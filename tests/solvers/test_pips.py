import json
from dataclasses import replace
from itertools import islice, permutations, product
from math import factorial
from random import Random

import pytest
from baselines import tilings as baseline
from shared import data_file, table

from dominolab import IllegalSolution, SearchLimit, Tile
from dominolab.puzzles import Board, Layout, Pips, Region
from dominolab.puzzles.tilings.board import around
from dominolab.search import Deadline
from dominolab.solvers import pips
from dominolab.solvers.pips._kernel import Search


def random_board(seed, most_tiles):
    """Tiles dropped anywhere, so with holes and pieces; small numbers, so with repeats."""
    rng, numbers, tiles, places = Random(seed), {}, [], []
    while len(tiles) < 2 + seed % (most_tiles - 1):
        cell = rng.randrange(4), rng.randrange(4)
        other = rng.choice(around(cell)[2:])
        if not numbers.keys() & {cell, other}:
            numbers |= {cell: rng.randrange(4), other: rng.randrange(4)}
            tiles.append(Tile.of(numbers[cell], numbers[other]))
            places.append((cell, other))
    cells, regions = rng.sample(sorted(numbers), len(numbers) - 1), []
    while cells:
        own = [cells.pop() for _ in range(min(len(cells), rng.randint(1, 3)))]
        shown = [numbers[cell] for cell in own]
        rules = [("sum", sum(shown)), ("less", sum(shown) + 1), ("greater", max(0, sum(shown) - 2))]
        rules += [("equals" if len(set(shown)) == 1 else "unequal", None)]
        regions.append(Region(tuple(own), *rng.choice(rules)))
    known = dict(islice(numbers.items(), rng.choice([0, 0, 1, 2])))
    return Pips(Board(tuple(numbers)), regions, tiles, places[: rng.random() < 0.2], known)


def plain_layouts(puzzle):
    cells, found = puzzle.board.cells, set()
    for order in permutations(puzzle.board.pairs(), len(puzzle.tiles)):
        if len({at for pair in order for at in pair}) == len(cells):
            for turned in product(*({tile, tile[::-1]} for tile in puzzle.tiles)):
                numbers = sorted(
                    each
                    for pair, tile in zip(order, turned, strict=True)
                    for each in zip(pair, tile, strict=True)
                )
                layout = Layout(
                    puzzle.board.grid(n for _, n in numbers),
                    tuple((cells[a], cells[b]) for a, b in sorted(order)),
                )
                try:
                    puzzle.check(layout)
                except IllegalSolution:
                    continue
                found.add(layout)
    return found


def check_day(day, level, solutions):
    puzzle = Pips.parse(day, level=level)
    assert pips.count(puzzle).solutions == solutions
    assert pips.solve(puzzle).status == "solved"
    assert Pips.parse(str(puzzle)) == puzzle
    assert Pips.verify(day, level=level).valid


def as_printed(puzzle):
    """Return a level with its `solution`: for each tile, the cells of its two halves."""
    layout = pips.solve(puzzle).layout
    laid = [sorted(cells, key=layout.numbers.get) for cells in layout.dominoes]
    tiles = [[layout.numbers[cell] for cell in cells] for cells in laid]
    return puzzle.to_level() | {"dominoes": tiles, "solution": laid}


def test_generated_days():
    sizes = {"easy": 4, "medium": 7, "hard": 9}
    made = {k: pips.generate(tiles=n, logic="basic", seed=1).puzzle for k, n in sizes.items()}
    for dropped in 0, 1:  # without one of its rules, a board may have several solutions
        day = {k: as_printed(replace(p, regions=p.regions[dropped:])) for k, p in made.items()}
        for name, level in day.items():
            check_day(json.dumps(day).encode(), name, baseline.pips(level, None))
    # A 2×6 board has 13 tilings. With no rules, six tiles lie on each in any order and direction.
    free = Pips(Board.rectangle(2, 6), [], [Tile(0, n) for n in range(1, 7)])
    day = {"easy": {"dominoes": None, "regions": None}, "hard": as_printed(free)}
    check_day(json.dumps(day).encode(), "hard", 13 * factorial(6) * 2**6)


@pytest.mark.outside(twin=test_generated_days)
def test_the_real_days():
    large = {"2025-09-15.json": 2_764_800, "2025-10-28.json": 166_724}
    for name, level, solutions, _ in table("pips/counts.tsv")[1:]:
        count = large[name] if solutions == "many" else int(solutions)
        check_day(data_file(f"pips/{name}").read_bytes(), level, count)


def test_the_search_agrees_with_the_plain_solver():
    for puzzle in (random_board(seed, 4) for seed in range(90)):
        expected = plain_layouts(puzzle)
        assert set(pips.solutions(puzzle)) == expected
        assert pips.count(puzzle).solutions == len(expected)
        assert pips.solve(puzzle).layout in (expected or [None])


def test_the_search_agrees_with_cp_sat():
    counts = []
    for puzzle in (random_board(seed, 7) for seed in range(72)):
        if pips.count(puzzle).solutions > 600:  # CP-SAT would take too long to list them
            continue
        found = list(pips.solutions(puzzle))
        counts.append(pips.count(puzzle).solutions)
        assert counts[-1] == len(found) == len(set(found))
        assert set(found) == set(pips.solutions(puzzle, solver="cp-sat"))
        assert pips.solve(puzzle, solver="cp-sat").layout in (found or [None])
    assert (min(counts), max(counts) > pips.backend._BATCH) == (0, True)


def test_a_hint_is_a_tile_that_all_solutions_share():
    for puzzle in (replace(random_board(seed, 5), placed=(), numbers={}) for seed in range(80)):
        layouts = [
            {(d, tuple(map(each.numbers.get, d))) for d in each.dominoes}
            for each in pips.solutions(puzzle)
        ]
        shared, hint = set.intersection(*layouts or [set()]), pips.hint(puzzle)
        assert (hint.status == "solved") == bool(layouts)
        assert (hint.laid, hint.tile) in (shared or [(None, None)])


def test_limits():
    puzzle = Pips(Board.rectangle(7, 8), [], [Tile(a, b) for a in range(7) for b in range(a, 7)])
    with pytest.raises(SearchLimit):
        pips.count(puzzle, timeout=0.05)
    for arguments in (
        ([(0, 0)], [], []),
        ([(0, 1), (0, 0)], [], [(0, 0)]),
        ([(0, 0), (0, 1)], [([(0, 2)], "sum", 1)], [(0, 0)]),
        ([(0, 0), (0, 1)], [], [(0, 19)]),
    ):
        with pytest.raises(ValueError, match="expected"):
            Search(*arguments, Deadline())
