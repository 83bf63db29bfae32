"""Generated Pips boards beside the Times's, in looks and in logic. Run it for the table."""

import json
import time
from collections.abc import Callable, Iterator
from itertools import islice
from statistics import mean, median

import networkx as nx
from harness import Row, outside

from dominolab.puzzles import Pips
from dominolab.puzzles.tilings.pips import LEVELS
from dominolab.puzzles.tilings.regions import RULES
from dominolab.search import Deadline
from dominolab.solvers import pips
from dominolab.solvers.grades import GRADES
from dominolab.solvers.pips.logic import rate

BOARDS = 60


def real_levels() -> dict[str, list[Pips]]:
    """Return the Times's puzzles by level. Screenshots don't name theirs, so size decides."""
    levels: dict[Pips, str] = {}
    for path in outside("pips/*.json"):
        day = json.loads(path.read_text())
        levels |= {Pips.from_level(day[k]): k for k in LEVELS if day[k]["regions"]}
    for path in outside("pictures/pips/*.json"):
        puzzle = Pips.from_level(json.loads(path.read_text()))
        tiles = len(puzzle.tiles)
        levels.setdefault(puzzle, "easy" if tiles <= 5 else "medium" if tiles <= 8 else "hard")
    return {k: [puzzle for puzzle in levels if levels[puzzle] == k] for k in LEVELS}


def graph(puzzle: Pips) -> nx.Graph:
    return nx.from_edgelist(puzzle.board.pairs())


def share(part: Callable[[Pips], float], whole: Callable[[Pips], float] = lambda _: 1):
    return lambda puzzles: f"{sum(map(part, puzzles)) / sum(map(whole, puzzles)):.0%}"


def average(of: Callable[[Pips], float]):
    return lambda puzzles: f"{mean(map(of, puzzles)):.1f}"


def cells(puzzle: Pips) -> int:
    return len(puzzle.board.cells)


def regions(puzzle: Pips) -> int:
    return len(puzzle.regions)


def largest(puzzle: Pips) -> int:
    return max(len(region.cells) for region in puzzle.regions)


def with_rule(rule: str):
    return share(lambda p: sum(region.rule == rule for region in p.regions), regions)


def of_size(least: int, most: int):
    return share(lambda p: sum(least <= len(r.cells) <= most for r in p.regions), regions)


LOOKS = {
    "boards": lambda puzzles: str(len(puzzles)),
    "tiles": average(lambda p: len(p.tiles)),
    "bounding box filled": share(lambda p: cells(p) / (p.board.height * p.board.width)),
    "neighbours of a cell": average(lambda p: 2 * len(p.board.pairs()) / cells(p)),
    "dead-end cells": share(lambda p: sum(n == 1 for _, n in graph(p).degree), cells),
    "symmetric boards": share(lambda p: len(p.board.symmetries()) > 1),
    "boards in pieces": share(lambda p: not nx.is_connected(graph(p))),
    "doubles": share(lambda p: sum(a == b for a, b in p.tiles), lambda p: len(p.tiles)),
    "give-away cells": share(
        lambda p: sum(r.rule == "sum" and len(r.cells) == 1 for r in p.regions), cells
    ),
    "free cells": share(lambda p: cells(p) - len(p.letters), cells),
    **{f"regions: {rule}": with_rule(rule) for rule in RULES},
    "boards with unequal": share(lambda p: any(r.rule == "unequal" for r in p.regions)),
    "regions of 1 cell": of_size(1, 1),
    "regions of 2": of_size(2, 2),
    "regions of 3 or 4": of_size(3, 4),
    "regions of 5 or more": of_size(5, 128),
    "largest region, mean": average(largest),
    "largest region of all": lambda puzzles: str(max(map(largest, puzzles))),
}


def statistics(puzzles: list[Pips]) -> dict[str, str]:
    """Return the looks of all the puzzles, and the grades of those with one solution."""
    unique = [puzzle for puzzle in puzzles if len(list(islice(pips.solutions(puzzle), 2))) == 1]
    grades = [rating and rating[0] for rating in (rate(puzzle, Deadline()) for puzzle in unique)]
    return (
        {name: measure(puzzles) for name, measure in LOOKS.items()}
        | {"boards with one solution": str(len(grades))}
        | {f"logic: {grade}": f"{grades.count(grade) / len(grades):.0%}" for grade in GRADES}
    )


def median_time(**options: object) -> float:
    times = []
    for seed in range(15):
        start = time.process_time()
        pips.generate(seed=seed, **options)
        times.append(time.process_time() - start)
    return median(times)


def rows() -> Iterator[Row]:
    for grade in GRADES:
        task = f"Pips, make a {grade} board of 12 tiles (median)"
        yield Row(task, median_time(logic=grade, tiles=12), target=1)


def main() -> None:
    columns = {}
    for level, real in real_levels().items():
        if real:
            columns[f"{level}, Times"] = statistics(real)
        made = pips.generate_many(BOARDS, difficulty=level, seed=1)
        columns[f"{level}, ours"] = statistics([each.puzzle for each in made])
    print("| |", " | ".join(columns), "|")
    print("|---" * (len(columns) + 1) + "|")
    for name in columns["easy, ours"]:
        print(f"| {name} |", " | ".join(column[name] for column in columns.values()), "|")


if __name__ == "__main__":
    main()
