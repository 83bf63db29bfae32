"""Squared dominoes as a CP-SAT model."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product

from ortools.sat.python import cp_model

from dominolab.solvers.squared.search import Found, Problem
from dominolab.solvers.tilings import cp_sat
from dominolab.tiles import Tile, full_set


def solutions(problem: Problem, *, every: bool = True, seed: int = 0) -> Iterator[Found]:
    puzzle, model = problem.puzzle, cp_model.CpModel()
    blocks, numbers = range(len(puzzle.blocks)), range(puzzle.top + 1)
    shows = [[model.new_bool_var("") for _ in numbers] for _ in blocks]
    for block, allowed in zip(shows, problem.allowed, strict=True):
        model.add_exactly_one(block)
        model.add_bool_and(~block[number] for number in numbers if not allowed >> number & 1)
    for number in numbers:
        model.add(sum(block[number] for block in shows) == (puzzle.top + 2) // 4)
    for (lower, higher), b in product(pairwise(problem.free), blocks):  # they appear in order
        problem.deadline.check()
        model.add_bool_or(~shows[b][higher], *(earlier[lower] for earlier in shows[:b]))

    laid = cp_sat.cover(model, len(problem.block_of), problem.pairs, problem.deadline)
    joining, uses = defaultdict(list), defaultdict(list)
    for (cell, other), variable in laid.items():
        joining[Tile.of(problem.block_of[cell], problem.block_of[other])].append(variable)
    for (a, b), places in joining.items():
        problem.deadline.check()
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

    for values in cp_sat.solutions(model, problem.deadline, every=every, seed=seed):
        shown = ([values[variable.index] for variable in block].index(1) for block in shows)
        yield Found(bytes(cp_sat.partners(laid, values)), bytes(shown))
