"""The puzzles on a board as exact covers, for CP-SAT and for `xcover`.

Each function counts solutions, and stops at `limit` unless that is None.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import islice, pairwise, product

from ortools.sat.python import cp_model

Cell = tuple[int, int]


def places(cells: Collection[Cell]) -> Iterator[tuple[Cell, Cell]]:
    for row, column in cells:
        for other in (row, column + 1), (row + 1, column):
            if other in cells:
                yield (row, column), other


def tile(a: int, b: int) -> str:
    return f"{min(a, b)}-{max(a, b)}"


class Counting(cp_model.CpSolverSolutionCallback):
    def __init__(self, limit: int | None) -> None:
        super().__init__()
        self.limit, self.found = limit, 0

    def on_solution_callback(self) -> None:
        self.found += 1
        if self.found == self.limit:
            self.stop_search()


def count(model: cp_model.CpModel, limit: int | None) -> int:
    solver, counting = cp_model.CpSolver(), Counting(limit)
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = limit != 1
    solver.solve(model, counting)
    return counting.found


def dominosa_options(grid: list[list[int]]) -> list[tuple[Cell, Cell, str]]:
    """Return the two cells and the tile that each place would use up."""
    shown = {(r, c): number for r, row in enumerate(grid) for c, number in enumerate(row)}
    return [(a, b, tile(shown[a], shown[b])) for a, b in places(shown)]


def dominosa_by_xcover(grid: list[list[int]], limit: int | None) -> int:
    from xcover import covers

    return sum(1 for _ in islice(covers(dominosa_options(grid)), limit))


def dominosa(grid: list[list[int]], limit: int | None) -> int:
    model, using = cp_model.CpModel(), defaultdict(list)
    for option in dominosa_options(grid):
        laid = model.new_bool_var("")
        for item in option:
            using[item].append(laid)
    for choices in using.values():
        model.add_exactly_one(choices)
    return count(model, limit)


def pips(level: dict, limit: int | None) -> int:
    """Take a level in the Times's JSON. There is a variable for each way to lay each tile."""
    model, copies = cp_model.CpModel(), Counter(tuple(sorted(each)) for each in level["dominoes"])
    covering = {tuple(cell): [] for region in level["regions"] for cell in region["indices"]}
    for halves, times in copies.items():
        ways = []
        for place, turned in product(places(covering), {halves, halves[::-1]}):
            ways.append(laid := model.new_bool_var(""))
            for cell, number in zip(place, turned, strict=True):
                covering[cell].append((laid, number))
        model.add(sum(ways) == times)
    shows = {}
    for cell, pairs in covering.items():
        ways, numbers = zip(*pairs, strict=True)
        model.add_exactly_one(ways)
        shows[cell] = model.new_int_var(0, max(numbers), "")
        model.add(shows[cell] == cp_model.LinearExpr.weighted_sum(ways, numbers))
    for region in level["regions"]:
        own = [shows[tuple(cell)] for cell in region["indices"]]
        match region["type"]:
            case "sum":
                model.add(sum(own) == region["target"])
            case "less":
                model.add(sum(own) < region["target"])
            case "greater":
                model.add(sum(own) > region["target"])
            case "unequal":
                model.add_all_different(own)
            case "equals":
                for one, other in pairwise(own):
                    model.add(one == other)
    return count(model, limit)


def squared(block_of: dict[Cell, int], top: int, limit: int | None) -> int:
    """Take the 2×2 block of each cell. Layouts that only rename the numbers count as one."""
    model, using, numbers = cp_model.CpModel(), defaultdict(list), range(top + 1)
    shows = [[model.new_bool_var("") for _ in numbers] for _ in set(block_of.values())]
    for at, block in enumerate(shows):
        model.add_exactly_one(block)
        for lower, higher in pairwise(numbers):  # the numbers first appear in order
            model.add_bool_or(~block[higher], *(earlier[lower] for earlier in shows[:at]))
    for number in numbers:
        model.add(sum(block[number] for block in shows) == (top + 2) // 4)
    for (a, b), u, v in product(places(block_of), numbers, numbers):
        if u == v or block_of[a] != block_of[b]:
            laid = model.new_bool_var("")
            using[tile(u, v)].append(laid)
            using[a, u].append(laid)
            using[b, v].append(laid)
    for (cell, block), number in product(block_of.items(), numbers):
        model.add_exactly_one(~shows[block][number], *using.pop((cell, number)))
    for ways in using.values():  # only the tiles are left
        model.add_exactly_one(ways)
    return count(model, limit)


def arrangement(
    cells: Collection[Cell], tiles: Collection[tuple[int, int]], add_rules: Callable[..., object]
) -> int:
    """Count the ways to cover the cells with some of the tiles. `add_rules` takes the model, the
    number in each cell, and whether each place has a tile."""
    model, pool = cp_model.CpModel(), Counter(tiles)
    halves, laid, uses = defaultdict(list), defaultdict(int), defaultdict(list)
    for place, each in product(places(cells), pool):
        for shown in {each, each[::-1]}:
            way = model.new_bool_var("")
            laid[place] += way
            uses[each].append(way)
            for cell, number in zip(place, shown, strict=True):
                halves[cell].append((number, way))
    for cell in cells:
        model.add_exactly_one(way for _, way in halves[cell])
    for each, copies in pool.items():
        model.add(sum(uses[each]) <= copies)
    numbers = {cell: model.new_int_var(0, max(map(max, pool)), "") for cell in cells}
    for cell in cells:
        model.add(numbers[cell] == sum(number * way for number, way in halves[cell]))
    add_rules(model, numbers, laid)
    return count(model, None)
