"""Random rules for a patience, and the plainest searches under any."""

from collections import defaultdict
from fractions import Fraction
from functools import cache

from dominolab.errors import InputError
from dominolab.puzzles.patiences.moves import face_down, is_won, options, tidied
from dominolab.puzzles.patiences.rules import ALL, IN_A_ROW, Rules


def random_rules(rng, top):
    def some(*values):
        return rng.choice([values[0], rng.choice(values)])

    while True:
        moves = rng.choice([["lay"], ["remove-sum"]] * 2 + [["lay", "remove-sum"]])
        keys = {
            "moves": moves + some([], ["to-gap"]),
            "lines": some(0, 1, 2) * ("lay" in moves),
            "from_double": some(False, True, False),
            "piles": some(0, 1, 2, 3, 4),
            "depth": some(0, 0, 2),
            "reserve": some(0, 1, 2),
            "hand": some(0, 1, 2, 3, 4),
            "refill": some(True, False),
            "total": some(None, (2 * top, 2 * top - 1), (3, 5, 7)),
            "cells": some(0, 1, 2, 0),
            "redeals": some(0, 1, 2, 0),
        }
        if rng.random() < 0.08:
            moves = rng.sample(IN_A_ROW, rng.randint(1, 3))
            keys = {"moves": moves, "row": rng.choice([1, 3, 5, ALL]), "forced": some(True, False)}
        try:
            return Rules("mine", top=top, left=some(None, 0, 1, 3), **keys)
        except InputError:
            continue


def plain_search(rules):
    @cache
    def search(state):
        """Return the wins, the chance of one, and the fewest tiles left or that a win may leave."""
        found = [search(tidied(after)) for _, after in options(rules, state)]
        if not found:
            won = is_won(rules, state)
            return int(won), Fraction(won), max(state.size, rules.may_be_left)
        wins, chances, left = zip(*found, strict=True)
        return sum(wins), sum(chances) / len(found), min(left)

    return search


@cache
def blind_wins(rules, states):
    """Count the states that best play wins, if it must move alike in those that look alike."""
    looks, total = defaultdict(list), 0
    for state in states:
        looks[face_down(state)].append(state)
    for alike in looks.values():
        moves = zip(*(options(rules, tidied(state)) for state in alike), strict=True)
        wins = (blind_wins(rules, tuple(tidied(s) for _, s in move)) for move in moves)
        total += len(alike) if is_won(rules, alike[0]) else max(wins, default=0)
    return total
