"""Counting arrangements beside a plain CP-SAT model, and the counts that it can't give."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from statistics import geometric_mean

from baselines import tilings
from harness import Row, one_core, outside, race, seconds

from dominolab import full_set
from dominolab.puzzles import Arrangement
from dominolab.solvers import arrangement

WINDOWS = "\n".join(".".join([row] * 7) for row in ("###", "#.#", "###"))
LARGE = {
    "lines of the double-six set": {"board": "1x56", "tiles": "0..6", "rules": ["match"]},
    "seven matching rings": {"board": WINDOWS, "tiles": "0..6", "rules": ["match"]},
    "seven windows": {"board": WINDOWS, "tiles": "0..6", "rules": ["same(sum(runs)) in pieces"]},
    "tilings of 100x100": {"board": "100x100"},
}


def fault_free(model, numbers, laid) -> None:
    for axis, line in product((0, 1), range(7)):
        model.add(sum(each for (a, b), each in laid.items() if a[axis] == line != b[axis]) > 0)


def magic(model, numbers, laid) -> None:
    for row, column in product(range(4), (0, 2)):
        model.add(laid[(row, column), (row, column + 1)] == 1)
    lines = [[(at, other) for other in range(4)] for at in range(4)]
    lines += [[cell[::-1] for cell in line] for line in lines]
    lines += [[(at, at) for at in range(4)], [(at, 3 - at) for at in range(4)]]
    for line in lines:
        model.add(sum(numbers[cell] for cell in line) == 9)


def latin(model, numbers, laid) -> None:
    for at in range(4):
        model.add_all_different(each for (r, c), each in numbers.items() if r == at)
        model.add_all_different(each for (r, c), each in numbers.items() if c == at)


# A puzzle's rows and columns, its tiles, its rules for the baseline, and its other keys.
BESIDE_CP_SAT = {
    "fault-free tilings of 8x8": (8, 8, [(0, 0)] * 32, fault_free, {"rules": ["fault_free"]}),
    "magic squares of 4x4": (
        *(4, 4, full_set(6), magic),
        {"tiles": "0..6", "outline": "across", "rules": ["sum(rows, cols, diagonals) = 9"]},
    ),
    "Latin squares of 4x4": (
        *(4, 4, full_set(3) * 2, latin),
        {"tiles": "2x0..3", "rules": ["different(rows, cols)"]},
    ),
}


def count(keys: dict) -> int:
    return arrangement.count(Arrangement.of(**keys)).solutions


def rows() -> Iterator[Row]:
    count({"board": "2x2", "tiles": "0..2"})  # loads the solver
    with one_core():
        times = []
        for name, (height, width, tiles, rules, keys) in BESIDE_CP_SAT.items():
            cells = list(product(range(height), range(width)))
            ours = partial(count, {"board": f"{height}x{width}", **keys})
            times.append(race(ours, partial(tilings.arrangement, cells, tiles, rules), rounds=1))
            yield Row(f"Count the {name}", times[-1][0], "CP-SAT", times[-1][1])
        ours, theirs = map(geometric_mean, zip(*times, strict=True))
        yield Row("Count an arrangement (geometric mean of those)", ours, "CP-SAT", theirs, 20)
        for name, keys in LARGE.items():
            limit = 60 if "100" in name else 10
            yield Row(f"Count the {name}", seconds(partial(count, keys)), target=limit)
        solving = {
            path.stem: seconds(partial(arrangement.solve, Arrangement.parse(path.read_bytes())))
            for path in outside("arrangements/*.toml")
        }
        if solving:
            name = max(solving, key=solving.__getitem__)
            yield Row(
                f"Settle the slowest of {len(solving)} outside ones, {name}",
                solving[name],
                target=10,
            )
