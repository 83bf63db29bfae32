"""Squared dominoes as a CP-SAT model."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

from ortools.sat.python import cp_model

from dominolab.puzzles.tilings.squared import Squared
from dominolab.search import Deadline
from dominolab.solvers.tilings import cp_sat
from dominolab.tiles import Tile, full_set


def solutions(
    puzzle: Squared,
    block_of: bytes,
    pairs: Iterable[tuple[int, int]],
    allowed_numbers: Sequence[int],
    free: bytes,
    deadline: Deadline,
    *,
    every: bool,
    seed: int,
) -> Iterator[tuple[bytes, bytes]]:
    """Yield each cell's partner and each block's number, up to renaming the `free` numbers. The
    arguments are those that the kernel takes."""
    model = cp_model.CpModel()
    blocks, numbers = range(len(puzzle.blocks)), range(puzzle.top + 1)
    shows = [[model.new_bool_var("") for _ in numbers] for _ in blocks]
    for block, allowed in zip(shows, allowed_numbers, strict=True):
        model.add_exactly_one(block)
        model.add_bool_and(~block[number] for number in numbers if not allowed >> number & 1)
    for number in numbers:
        model.add(sum(block[number] for block in shows) == (puzzle.top + 2) // 4)
    for (lower, higher), b in product(pairwise(free), blocks):  # they appear in order
        deadline.check()
        model.add_bool_or(~shows[b][higher], *(earlier[lower] for earlier in shows[:b]))

    laid = cp_sat.cover(model, len(block_of), pairs, deadline)
    joining, uses = defaultdict(list), defaultdict(list)
    for (cell, other), variable in laid.items():
        joining[Tile.of(block_of[cell], block_of[other])].append(variable)
    for (a, b), places in joining.items():
        deadline.check()
        ways = {
            (u, v): model.new_bool_var("")
            for u, v in product(numbers, repeat=2)
            if (u == v if a == b else u != v or puzzle.split_doubles)
        }
        model.add(sum(ways.values()) == sum(places))
        for (u, v), way in ways.items():
            model.add_bool_and(shows[a][u], shows[b][v]).only_enforce_if(way)
            uses[Tile.of(u, v)].append(way)
        model.add_at_most_one(places)
    for tile in full_set(puzzle.top):
        model.add_exactly_one(uses[tile])

    for values in cp_sat.solutions(model, deadline, every=every, seed=seed):
        shown = ([values[variable.index] for variable in block].index(1) for block in shows)
        yield bytes(cp_sat.partners(laid, values)), bytes(shown)
